# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--input-format]
since: 1.0.21
evidence: observed
value: { name: format }
choices: [text, stream-json]
default: text
summary:
  en: Say whether standard input is one prompt or a stream of JSON messages.
  zh: 指定标准输入是一段提示词，还是 JSON 消息流。
description:
  en: With `stream-json`, each line of standard input is a user message, and the session lasts until the input closes.
    This is how the Agent SDK drives Claude Code.
  zh: 使用 `stream-json` 时，标准输入的每一行都是一条用户消息，会话持续到输入关闭为止。Agent SDK 就是这样驱动 Claude Code 的。
useCases:
  - en: Hold a conversation of many turns with one process.
    zh: 用一个进程进行多轮对话。
pitfalls:
  - en: With `stream-json`, a prompt on the command line is dropped.
    zh: 使用 `stream-json` 时，命令行上的提示词会被丢弃。
constraints:
  - id: needs-stream-output
    when: streams-input
    requires: { flag: --output-format, equals: [stream-json] }
    otherwise: { verdict: rejected, error: needs-stream-output }
    message:
      en: "`--input-format stream-json` needs `--output-format stream-json`."
      zh: "`--input-format stream-json` 需要配合 `--output-format stream-json`。"
    fix:
      en: Add `--output-format stream-json --verbose`.
      zh: 加上 `--output-format stream-json --verbose`。
  - id: needs-print-mode
    when: streams-input
    requires: print-mode
    otherwise: { verdict: rejected, error: needs-print }
    message:
      en: "`{token}` works only in print mode."
      zh: "`{token}` 只在 print 模式下生效。"
    fix:
      en: Add `-p`.
      zh: 加上 `-p`。
  - id: prompt-is-dropped
    when: streams-input
    forbids: { argument: prompt, matches: . }
    otherwise:
      loses: prompt
      verdict: misread
      effect:
        en: The prompt never reaches the model.
        zh: 这条提示词不会发给模型。
    message:
      en: With `--input-format stream-json`, prompts come only from standard input.
      zh: 使用 `--input-format stream-json` 时，提示词只能来自标准输入。
    fix:
      en: Send the prompt as the first message of the stream.
      zh: 请把提示词作为输入流的第一条消息发送。
errors:
  needs-stream-output:
    prints: "Error: --input-format=stream-json requires output-format=stream-json."
  needs-print:
    prints: "Error: --input-format=stream-json requires --print."
examples:
  - run: cat turns.jsonl | claude -p --input-format stream-json --output-format stream-json --verbose
  - run: cat turns.jsonl | claude -p --input-format stream-json
    expect: { 2.1.358: rejected }
related: [claude --output-format, claude --replay-user-messages]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/headless
