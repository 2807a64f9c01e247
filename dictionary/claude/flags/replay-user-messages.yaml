# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--replay-user-messages]
since: 1.0.56..1.0.93
evidence: observed
summary:
  en: Echo each streamed user message to the output, as a receipt.
  zh: 把流式输入的每条用户消息回显到输出，作为回执。
examples:
  - run: cat turns.jsonl | claude -p --input-format stream-json --output-format stream-json --verbose --replay-user-messages
sources:
  - https://code.claude.com/docs/en/cli-reference
