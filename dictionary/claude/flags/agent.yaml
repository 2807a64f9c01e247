# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--agent]
since: 2.0.59
evidence: observed
value: { name: agent }
summary:
  en: Run the whole session as a named agent, with its prompt, tools and model.
  zh: 以指定 agent 的身份运行整个会话，沿用它的提示词、工具和模型。
description:
  en: The main conversation takes on the agent's system prompt, tool limits and model. The name is that of a built-in
    agent, or of one from `.claude/agents/`, `~/.claude/agents/`, a plugin or `--agents`.
  zh: 主对话会采用该 agent 的系统提示词、工具限制和模型。名称可以是内置 agent，也可以来自 `.claude/agents/`、`~/.claude/agents/`、插件或 `--agents`。
combinations:
  - with: claude --bg
    note:
      en: Runs that agent in the background.
      zh: 在后台运行该 agent。
settings:
  - name: agent
    summary:
      en: The agent that sessions run as when the flag is absent.
      zh: 未传该 flag 时会话默认使用的 agent。
useCases:
  - en: Run a read-only reviewer in CI from a definition that the team keeps in the repository.
    zh: 在 CI 中运行只读的评审 agent，其定义由团队保存在仓库里。
pitfalls:
  - en: It takes the agent's `name`, with its letter case, not the path of its file.
    zh: 参数是 agent 的 `name`（区分大小写），不是定义文件的路径。
  - en: "`--agent` picks an agent, `--agents` defines some, and `claude agents` manages background sessions."
    zh: "`--agent` 用来选择 agent，`--agents` 用来定义 agent，`claude agents` 则用来管理后台会话。"
constraints:
  - id: name-not-path
    value: { matches: "^(?!.*\\.md$|[.~]*/|\\s*\\{)" }
    otherwise:
      - until: 2.1.191
        evidence: observed
        verdict: misread
        effect:
          en: The session runs without the agent.
          zh: 会话照常运行，但不会使用该 agent。
      - { since: 2.1.191, evidence: observed, verdict: rejected, error: not-found }
    message:
      en: "`{token}` takes the name of an agent, not its file or definition."
      zh: "`{token}` 需要 agent 的名称，而不是它的文件或定义。"
    fix:
      en: Put the file in `.claude/agents/` and give its `name`, or define the agent with `--agents`.
      zh: 请把文件放进 `.claude/agents/` 并传入它的 `name`，或用 `--agents` 定义该 agent。
  - id: name-not-flag
    since: 2.1.191
    evidence: observed
    value: { matches: ^(?!-) }
    otherwise: { verdict: rejected, error: not-found }
    message:
      en: "`{token}` has no name after it, and takes `{value}` for one."
      zh: "`{token}` 后面缺少名称，于是把 `{value}` 当成了名称。"
  - id: agent-exists
    when: { not: --agents }
    value:
      except: ^(|claude|claude-code-guide|Explore|general-purpose|Plan|statusline-setup)$
      path: .claude/agents/{value}.md
      is: file
    otherwise: unknown
    message:
      en: '"{value}" is not built in, and no file in `.claude/agents/` is named after it. It may be defined elsewhere.'
      zh: “{value}”不是内置 agent，`.claude/agents/` 中也没有同名文件；它可能定义在别处。
errors:
  not-found:
    prints: --agent '{value}' not found.
examples:
  - run: claude --agent Plan
  - run: claude -p hi --agent roles/planner.md
    expect: { 2.1.119: misread, 2.1.358: rejected }
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/sub-agents
