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
  print-mode: { any: [--print, { not: { context: tty } }] }
  # `--max-turns 0` is no limit.
  run-is-limited: { any: [{ flag: --max-turns, matches: '^\s*0*[1-9]' }, --max-budget-usd] }
  schema-text-is-prose: { until: 2.1.187, evidence: observed }
  # A model that gives no structured output is reminded of the schema, at first with no end.
  schema-reminders-uncapped: { since: 2.0.70, until: 2.1.143, evidence: observed }
  schema-reminders-capped-by-variable: { since: 2.1.143, until: 2.1.187, evidence: observed }
  # An agent file is left out for a colon in its name, and later for a leading dash or malformed hooks.
  agent-name-colon-reserved: { since: 2.1.218, evidence: docs }
  agent-file-checked: { since: 2.1.168..2.1.358, evidence: observed }
hidesCommands: { all: [--print, { since: 1.0.128..2.1.119, evidence: observed }] }
faults:
  unknown-flag: { verdict: rejected, error: unknown-option }
  missing-value: { verdict: rejected, error: argument-missing }
  invalid-choice: { verdict: rejected, error: invalid-choice }
  unknown-command: { verdict: rejected, error: unknown-command }
  missing-argument: { verdict: rejected, error: missing-argument }
  absent-command:
    verdict: misread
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
  mistyped-command: { since: 2.1.119..2.1.204, evidence: observed, verdict: rejected, error: mistyped-command }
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
    when: { all: [print-mode, { not: { swallowed: prompt } }] }
    requires: { any: [{ argument: prompt }, { context: stdin }] }
    otherwise: { verdict: rejected, error: no-input }
    message:
      en: Print mode needs a prompt.
      zh: print 模式需要提示词。
    fix:
      en: Give it right after `-p`, or pipe it in.
      zh: 请把提示词紧跟在 `-p` 之后，或通过管道传入。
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
      otherwise: { verdict: misread, effect: *voided }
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
        - { until: 2.1.122, evidence: changelog, verdict: misread, effect: *voided }
        - verdict: misread
          effect: &skipped
            en: The hook is left out, and never runs.
            zh: 这个 hook 会被丢弃，永远不会运行。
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
      at: [hooks]
      shape: { type: object }
      otherwise: { verdict: misread, effect: *agentDropped }
      message: *badAgent
    - id: invalid-agent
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
examples:
  - run: claude "Explain this project"
  - run: claude -p --allowedTools Read "List the unused exports"
    expect: { 2.1.358: rejected }
sources:
  - https://code.claude.com/docs/en/cli-reference
