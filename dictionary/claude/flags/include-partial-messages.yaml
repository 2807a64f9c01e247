# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--include-partial-messages]
since: 1.0.93..2.0.5
evidence: observed
summary:
  en: Stream the reply piece by piece as the model writes it.
  zh: 随模型生成逐段输出回复。
examples:
  - run: claude -p "Explain the parser" --output-format stream-json --verbose --include-partial-messages
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/headless
