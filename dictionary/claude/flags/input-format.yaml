# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--input-format]
since: 1.0.8..1.0.56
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
examples:
  - run: cat turns.jsonl | claude -p --input-format stream-json --output-format stream-json --verbose
related: [claude --output-format, claude --replay-user-messages]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/headless
