# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--input-format]
value: { name: format }
choices: [text, stream-json]
default: text
summary:
  en: Say whether standard input is one prompt or a stream of JSON messages.
  zh: 指定标准输入是一段提示词，还是 JSON 消息流。
examples:
  - run: cat turns.jsonl | claude -p --input-format stream-json --output-format stream-json --verbose
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/headless
