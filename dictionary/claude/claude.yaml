# yaml-language-server: $schema=../entry.schema.json
format: 1
kind: program
names: [claude]
title: Claude Code
package: "@anthropic-ai/claude-code"
releases: observed/releases.json
versionArgs: [--version]
summary:
  en: Anthropic's coding agent for the terminal.
  zh: Anthropic 的终端编程 agent。
description:
  en: |
    On a terminal, `claude` opens an interactive session. With `--print`, or when its output is piped, it answers one
    prompt and exits. A subcommand runs in place of a session; the flags of `claude` itself go before it.

    A first word that is not a subcommand of the release is the prompt. So a subcommand that came later, or has been
    removed, does not fail: it is sent to the model.
  zh: |
    在终端里，`claude` 会打开交互式会话；带上 `--print` 或者输出接到管道时，它回答一条提示词后就退出。
    子命令会代替会话运行，`claude` 自己的 flag 要写在子命令之前。

    第一个词只要不是该版本的子命令，就会被当成提示词。所以尚未加入或已被移除的子命令不会报错，而是被发给模型。
install:
  en: Install it with `npm install -g @anthropic-ai/claude-code`, or name its executable in CMDDICT_CLAUDE_BIN.
  zh: 可用 `npm install -g @anthropic-ai/claude-code` 安装，或在 CMDDICT_CLAUDE_BIN 中指定它的可执行文件。
arguments:
  - name: prompt
    arity: optional
    slash: true
    summary:
      en: "The prompt: what to ask the model, or a slash command."
      zh: 提示词：要问模型的内容，或一条斜杠命令。
conditions:
  piped-is-print-mode: { since: 1.0.21, evidence: observed }
  print-mode: { any: [--print, { all: [{ not: { context: tty } }, { not: --bg }, piped-is-print-mode] }] }
  # `--max-turns 0` is no limit.
  run-is-limited: { any: [{ flag: --max-turns, matches: '^\s*0*[1-9]' }, --max-budget-usd] }
  schema-text-is-prose: { until: 2.1.187, evidence: observed }
  # A model that gives no structured output is reminded of the schema, at first with no end.
  schema-reminders-uncapped: { since: 2.0.70, until: 2.1.143, evidence: observed }
  schema-reminders-capped-by-variable: { since: 2.1.143, until: 2.1.187, evidence: observed }
  # An agent file is left out for a colon in its name, and later for a leading dash or malformed hooks.
  agent-name-colon-reserved: { since: 2.1.218, evidence: docs }
  agent-name-dash-reserved: { since: 2.1.172, evidence: observed }
  agent-hooks-checked: { since: 2.1.257, evidence: observed }
  streams-input: { flag: --input-format, equals: [stream-json] }
  streams-output: { all: [print-mode, { flag: --output-format, equals: [stream-json] }] }
  cloud-session: { any: [--cloud, --remote, --environment, --pool] }
  runs-without-prompt: { any: [streams-input, --init-only, --rewind-files, --sdk-url, --teleport] }
  # These releases look for the print flag in their raw words, so they find it after a subcommand too.
  stray-print:
    any:
      - all:
          - any: [{ word: -p }, { word: --print }]
          - { since: 2.1.83, until: 2.1.347, evidence: observed }
      - all:
          - any: [{ wordAfterSeparator: -p }, { wordAfterSeparator: --print }]
          - { since: 2.1.83, until: 2.1.239, evidence: observed }
hidesCommands: { any: [--bg, stray-print, { all: [--print, { since: 2.1.83, evidence: observed }] }] }
flagsAnywhere: { until: 2.1.23, evidence: observed }
readAhead:
  - { word: --exec, when: --bg }
  - { word: --tmux=classic, when: --worktree }
faults:
  unknown-flag: { verdict: rejected, error: unknown-option }
  missing-value: { verdict: rejected, error: argument-missing }
  invalid-choice: { verdict: rejected, error: invalid-choice }
  unknown-command: { verdict: rejected, error: unknown-command }
  missing-argument: { verdict: rejected, error: missing-argument }
  absent-command:
    - since: 2.1.345
      evidence: observed
      when: { argument: prompt, equals: [login, logout] }
      verdict: rejected
      error: mistyped-command
    - when: { all: [{ leading: prompt }, stray-print] }
      verdict: misread
      loses: subcommand
      effect:
        en: With `-p` or `--print` further on, the first word is taken as the prompt, and no subcommand runs.
        zh: 只要后面出现 `-p` 或 `--print`，第一个词就会被当成提示词，子命令不会运行。
    - verdict: misread
      loses: subcommand
      effect:
        en: The word is taken as the prompt, and no subcommand runs.
        zh: 这个词会被当成提示词，子命令不会运行。
  absent-slash:
    verdict: misread
    loses: prompt
    effect:
      en: The command does not run, and the exit code does not show it.
      zh: 该命令不会运行，而且从退出码上看不出来。
  mistyped-command:
    since: 2.1.111
    evidence: observed
    when: { not: { any: [--print, --continue, --resume] } }
    verdict: rejected
    error: mistyped-command
  extra-argument:
    - when: { command: claude }
      verdict: misread
      effect:
        en: Only the first word is the prompt; the rest is dropped.
        zh: 只有第一个词是提示词，其余的会被丢弃。
    - verdict: misread
      effect:
        en: The command runs without it.
        zh: 命令照常运行，但这个词会被丢弃。
hints:
  - typed: [--prompt, --message, --query, --task, --text, --input, --command]
    fix:
      en: 'The prompt is a plain argument: `claude -p "PROMPT"`.'
      zh: 提示词就是普通的位置参数：`claude -p "PROMPT"`。
  - typed: [--prompt-file, --input-file, --from-file, --message-file, --stdin, -f]
    fix:
      en: "Send the file to standard input: `claude -p < FILE`."
      zh: 请通过标准输入传入文件：`claude -p < FILE`。
  - typed: [-m]
    fix:
      en: 'Write `--model` in full. A prompt needs no flag: `claude -p "PROMPT"`.'
      zh: 请写完整的 `--model`；提示词不需要 flag：`claude -p "PROMPT"`。
  - typed: [--json, --format, --output-json]
    fix:
      en: Use `-p --output-format json`.
      zh: 请使用 `-p --output-format json`。
  - typed: [--stream, --stream-json, --jsonl]
    fix:
      en: Use `-p --output-format stream-json --verbose`.
      zh: 请使用 `-p --output-format stream-json --verbose`。
  - typed: [--output, --output-file, --out, -o]
    fix:
      en: Redirect the output with `> FILE`, or choose its form with `--output-format`.
      zh: 请用 `> FILE` 重定向输出，或用 `--output-format` 选择输出格式。
  - typed:
      - --cwd
      - --cd
      - --dir
      - --directory
      - --workdir
      - --working-dir
      - --working-directory
      - --project
      - --project-dir
      - --workspace
      - --path
      - -C
    fix:
      en: "Change folder first: `cd DIR && claude`. `--add-dir` adds further folders."
      zh: 请先切换目录：`cd DIR && claude`；要添加其他目录可用 `--add-dir`。
  - typed: [--quiet, --silent, -q, --no-stream, --no-spinner]
    fix:
      en: Use `-p`, which prints only the result.
      zh: 请使用 `-p`，它只打印结果。
  - typed: [--non-interactive, --no-interactive, --headless, --batch, --once, --no-input, --no-tty, --ci]
    fix:
      en: Use `-p`, which answers one prompt and exits.
      zh: 请使用 `-p`，它回答一条提示词后就退出。
  - typed:
      - --yes
      - -y
      - --auto-approve
      - --auto-accept
      - --accept-edits
      - --no-confirm
      - --force
      - --auto
      - --full-auto
      - --approval-mode
    fix:
      en: Approve tools with `--allowedTools`, or choose a `--permission-mode` such as `acceptEdits`.
      zh: 请用 `--allowedTools` 批准工具，或用 `--permission-mode` 选择 `acceptEdits` 等模式。
  - typed: [--yolo, --skip-permissions, --bypass-permissions, --no-permissions]
    fix:
      en: The flag is `--dangerously-skip-permissions`. Use it only in a sandbox.
      zh: 对应的 flag 是 `--dangerously-skip-permissions`，请只在沙箱中使用。
  - typed: [--plan, --plan-mode, --read-only, --dry-run]
    fix:
      en: Use `--permission-mode plan`.
      zh: 请使用 `--permission-mode plan`。
  - typed: [--system, --instructions, -s]
    fix:
      en: Use `--append-system-prompt`, or `--system-prompt` to replace the built-in one.
      zh: 请使用 `--append-system-prompt`；要取代内置提示词则用 `--system-prompt`。
  - typed: [--max-tokens, --max-output-tokens]
    fix:
      en: Set `CLAUDE_CODE_MAX_OUTPUT_TOKENS`, or bound the run with `--max-turns` or `--max-budget-usd`.
      zh: 请设置 `CLAUDE_CODE_MAX_OUTPUT_TOKENS`，或用 `--max-turns`、`--max-budget-usd` 限制运行。
  - typed: [--timeout]
    fix:
      en: Run it under `timeout`, or bound it with `--max-turns`.
      zh: 请用 `timeout` 命令运行它，或用 `--max-turns` 加以限制。
  - typed: [--temperature, --top-p]
    fix:
      en: Sampling cannot be set from the command line. Drop the flag.
      zh: 命令行无法设置采样参数，请去掉该 flag。
  - typed: [--api-key, --token]
    fix:
      en: Set `ANTHROPIC_API_KEY` in the environment.
      zh: 请在环境中设置 `ANTHROPIC_API_KEY`。
  - typed: [--base-url, --api-url]
    fix:
      en: Set `ANTHROPIC_BASE_URL` in the environment.
      zh: 请在环境中设置 `ANTHROPIC_BASE_URL`。
  - typed: [--config, --config-file]
    fix:
      en: Use `--settings`, or `--mcp-config` for MCP servers.
      zh: 请使用 `--settings`；MCP 服务器则用 `--mcp-config`。
  - typed: [--session, --conversation, --conversation-id]
    fix:
      en: Use `--resume` for a session that exists, or `--session-id` for a new one.
      zh: 已有会话请用 `--resume`，新会话请用 `--session-id`。
  - typed: [--no-color]
    fix:
      en: Set `NO_COLOR=1` in the environment.
      zh: 请在环境中设置 `NO_COLOR=1`。
  - typed: [--no-mcp]
    fix:
      en: Use `--strict-mcp-config` with no `--mcp-config`.
      zh: 请使用 `--strict-mcp-config`，且不传 `--mcp-config`。
  - typed: [--no-tools]
    fix:
      en: Use `--tools ""`.
      zh: 请使用 `--tools ""`。
  - typed: [--mcp-cli]
    fix:
      en: Manage servers with `claude mcp`, or let Claude call their tools in a session.
      zh: 请用 `claude mcp` 管理服务器，或在会话中让 Claude 调用它们的工具。
  - typed: [login, --login]
    fix:
      en: Run `claude auth login`, or `/login` in a session.
      zh: 请运行 `claude auth login`，或在会话中输入 `/login`。
  - typed: [logout, --logout]
    fix:
      en: Run `claude auth logout`, or `/logout` in a session.
      zh: 请运行 `claude auth logout`，或在会话中输入 `/logout`。
  - typed: [list-agents, peers, --list-agents]
    fix:
      en: Run `claude agents --json`, or `claude -p /list-agents`.
      zh: 请运行 `claude agents --json` 或 `claude -p /list-agents`。
  - typed: [version, -V]
    fix:
      en: Run `claude --version`.
      zh: 请运行 `claude --version`。
  - typed: [resume]
    fix:
      en: Run `claude --resume`.
      zh: 请运行 `claude --resume`。
  - typed: [exec, chat]
    fix:
      en: 'No subcommand is needed: write `claude "PROMPT"`, or `claude -p "PROMPT"` in a script.'
      zh: 不需要子命令：直接写 `claude "PROMPT"`，在脚本中则写 `claude -p "PROMPT"`。
constraints:
  - id: swallowed-prompt
    forbids: { swallowed: prompt }
    otherwise:
      - when: { context: stdin }
        verdict: misread
        severity: warning
        effect:
          en: Only the piped input reaches the model.
          zh: 只有管道输入会发给模型。
      - { when: print-mode, verdict: rejected, error: no-input }
      - verdict: misread
        loses: prompt
        effect:
          en: The session starts without it.
          zh: 会话启动时不会带上这条提示词。
    message:
      en: The prompt is lost.
      zh: 提示词丢失了。
    fix:
      en: Put the prompt before `{token}`, or `--` before the prompt.
      zh: 请把提示词写在 `{token}` 之前，或在提示词前加上 `--`。
  - id: needs-prompt
    when: { all: [print-mode, { not: { any: [{ swallowed: prompt }, runs-without-prompt] } }] }
    requires: { any: [{ argument: prompt }, { context: stdin }] }
    otherwise:
      - since: 2.1.89
        evidence: changelog
        when: { flag: --resume, matches: "^[\\da-fA-F-]{36}$" }
        verdict: unknown
        effect:
          en: It goes on only if a hook deferred one of that session's tool calls.
          zh: 只有该会话中有被 hook 推迟的工具调用时，它才会继续。
      - { verdict: rejected, error: no-input }
    message:
      en: Print mode needs a prompt.
      zh: print 模式需要提示词。
    fix:
      en: Give it right after `-p`, or pipe it in.
      zh: 请把提示词紧跟在 `-p` 之后，或通过管道传入。
  - id: piped-needs-print
    when: { all: [{ not: { context: tty } }, { not: piped-is-print-mode }] }
    requires: --print
    otherwise:
      verdict: misread
      effect:
        en: It starts the interactive screen, which breaks without a terminal.
        zh: 它会启动交互界面，而没有终端时该界面无法工作。
    message:
      en: On this release, piping the output does not turn print mode on.
      zh: 在该版本中，把输出接到管道并不会开启 print 模式。
    fix: { en: Add `-p`., zh: 加上 `-p`。 }
  - id: blank-prompt
    when: { all: [print-mode, { not: { any: [{ context: stdin }, runs-without-prompt] } }] }
    value: { argument: prompt, matches: \S }
    otherwise: rejected
    message:
      en: The prompt is blank.
      zh: 提示词是空的。
    fix:
      en: If it comes from a variable, check that the variable is set.
      zh: 如果它来自变量，请检查该变量是否已赋值。
files:
  settings:
    - id: invalid-settings
      parses: true
      otherwise:
        verdict: misread
        effect: &voided
          en: The whole file is ignored, with its permissions and all its hooks.
          zh: 整个文件都会被忽略，其中的权限规则和所有 hook 均不生效。
      message:
        en: A settings file must be plain JSON, with no comments and no trailing commas.
        zh: 设置文件必须是标准 JSON，不能有注释或多余的逗号。
    - id: invalid-hook
      since: 1.0.38
      evidence: changelog
      at: [hooks]
      shape: { type: object }
      otherwise:
        verdict: misread
        effect:
          en: No hook runs, and most releases ignore the whole file.
          zh: 所有 hook 都不会运行，多数版本还会忽略整个文件。
      message: &malformed
        en: The hook is malformed.
        zh: hook 的写法有误。
      fix: &hookForm
        en: 'Write `"EVENT": [{ "matcher": "TEXT", "hooks": [{ "type": "command", "command": "…" }] }]`.'
        zh: '应写成 `"EVENT": [{ "matcher": "TEXT", "hooks": [{ "type": "command", "command": "…" }] }]`。'
    - id: unknown-hook-event
      at: [hooks, '\w+']
      names: hook
      otherwise:
        - { since: 1.0.38, until: 2.1.101, evidence: changelog, verdict: misread, effect: *voided }
        - verdict: misread
          effect:
            en: Its hooks never run.
            zh: 它下面的 hook 永远不会运行。
      message:
        en: "`{token}` is not a hook event."
        zh: "`{token}` 不是 hook 事件。"
    - id: invalid-hook
      since: 2.1.122
      until: &stricter 2.1.257
      evidence: observed
      at: [hooks, '[A-Z]\w*']
      shape: { type: array }
      otherwise:
        verdict: misread
        effect: &skipped
          en: The hook is left out, and never runs.
          zh: 这个 hook 会被丢弃，永远不会运行。
      message: *malformed
      fix: *hookForm
    - id: invalid-hook
      at: [hooks, &guarding "PreToolUse|PermissionRequest"]
      shape: &hookGroups
        type: array
        each:
          type: object
          fields:
            - { name: matcher, type: string }
            - name: hooks
              type: array
              required: true
              each:
                type: object
                fields:
                  - { name: timeout, type: number, above: 0 }
                  - name: type
                    type: string
                    required: true
                    choices:
                      - command
                      - { name: prompt, since: 2.0.30, evidence: changelog }
                      - { name: agent, since: 2.0.30, evidence: changelog }
                      - { name: http, since: 2.1.63, evidence: changelog }
                      - { name: mcp_tool, since: 2.1.118, evidence: changelog }
      otherwise: &guardFault
        - { verdict: misread, effect: *voided }
      message: *malformed
      fix: *hookForm
    - id: invalid-hook
      at: [hooks, '[A-Z]\w*']
      shape: *hookGroups
      otherwise: &hookFault
        - { until: *stricter, evidence: observed, verdict: misread, effect: *voided }
        - { verdict: misread, effect: *skipped }
      message: *malformed
      fix: *hookForm
    - id: invalid-hook
      at: [hooks, *guarding, '\d+', hooks, '\d+']
      where: { type: command }
      shape: &commandHook
        fields: [{ name: command, type: string, required: true }]
      otherwise: *guardFault
      message: *malformed
    - id: invalid-hook
      at: [hooks, '[A-Z]\w*', '\d+', hooks, '\d+']
      where: { type: command }
      shape: *commandHook
      otherwise: *hookFault
      message: *malformed
  agent:
    - id: invalid-agent
      shape:
        fields:
          - { name: name, type: string }
          - { name: description, type: string, required: true, nonEmpty: true }
      otherwise:
        verdict: misread
        effect: &agentDropped
          en: The agent is silently left out.
          zh: 这个 agent 会被悄悄丢弃。
      message: &badAgent
        en: The agent's definition is faulty.
        zh: agent 的定义有误。
    - id: invalid-agent
      since: &checksHooks 2.1.257
      evidence: observed
      at: [hooks]
      shape: { type: object }
      otherwise: { verdict: misread, effect: *agentDropped }
      message: *badAgent
    - id: invalid-agent
      since: *checksHooks
      evidence: observed
      at: [hooks, *guarding]
      shape: *hookGroups
      otherwise: { verdict: misread, effect: *agentDropped }
      message: *badAgent
    - id: invalid-agent-field
      like: claude --agents
      otherwise:
        verdict: misread
        effect:
          en: The agent is loaded without that field.
          zh: agent 会被加载，但该字段不生效。
      message: *badAgent
errors:
  unknown-option:
    prints: "error: unknown option '{token}'"
  argument-missing:
    prints: "error: option '{token} <…>' argument missing"
  invalid-choice:
    prints: "error: option '{token} <…>' argument '{value}' is invalid."
  unknown-command:
    prints: "error: unknown command '{token}'"
  missing-argument:
    prints: "error: missing required argument '{value}'"
  mistyped-command:
    prints: '✘ unknown command "{token}"'
  no-input:
    prints: "Error: Input must be provided either through stdin or as a prompt argument when using --print"
  invalid-value:
    prints: "error: option '{token} <…>' argument '{value}' is invalid."
examples:
  - run: claude "Explain this project"
  - run: claude -p --allowedTools Read "List the unused exports"
    expect: { 2.1.358: rejected }
  - run: claude -p mcp list
    expect: { 1.0.128: accepted, 2.1.358: misread }
  - run: claude udpate
    expect: { 2.1.358: rejected }
sources:
  - https://code.claude.com/docs/en/cli-reference
