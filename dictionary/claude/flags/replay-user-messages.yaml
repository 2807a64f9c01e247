# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--replay-user-messages]
since: 1.0.86
evidence: observed
summary:
  en: Echo each streamed user message to the output, as a receipt.
  zh: 把流式输入的每条用户消息回显到输出，作为回执。
constraints:
  - id: needs-both-streams
    requires: { all: [streams-input, { flag: --output-format, equals: [stream-json] }] }
    otherwise: { verdict: rejected, error: needs-both-streams }
    message:
      en: "`{token}` needs `stream-json` as both the input and the output format."
      zh: "`{token}` 要求输入和输出格式都是 `stream-json`。"
    fix:
      en: Add `--input-format stream-json --output-format stream-json --verbose`.
      zh: 加上 `--input-format stream-json --output-format stream-json --verbose`。
errors:
  needs-both-streams:
    prints: "Error: --replay-user-messages requires both --input-format=stream-json and --output-format=stream-json."
examples:
  - run: cat turns.jsonl | claude -p --input-format stream-json --output-format stream-json --verbose --replay-user-messages
sources:
  - https://code.claude.com/docs/en/cli-reference
