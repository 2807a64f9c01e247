# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--model]
value: { name: model }
summary:
  en: Choose the session's model, by alias or by full name.
  zh: 用别名或完整名称指定本次会话的模型。
examples:
  - run: claude --model sonnet
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/model-config
