# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--agent]
since: 2.0.47..2.1.6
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
      zh: 未传该选项时会话默认使用的 agent。
useCases:
  - en: Run a read-only reviewer in CI from a definition that the team keeps in the repository.
    zh: 在 CI 中运行只读的评审 agent，其定义由团队保存在仓库里。
pitfalls:
  - en: It takes the agent's `name`, with its letter case, not the path of its file.
    zh: 参数是 agent 的 `name`（区分大小写），不是定义文件的路径。
  - en: "`--agent` picks an agent, `--agents` defines some, and `claude agents` manages background sessions."
    zh: "`--agent` 用来选择 agent，`--agents` 用来定义 agent，`claude agents` 则用来管理后台会话。"
examples:
  - run: claude --agent Plan
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/sub-agents
