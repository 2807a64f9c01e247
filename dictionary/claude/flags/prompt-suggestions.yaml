# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--prompt-suggestions]
since: 2.1.119..2.1.158
evidence: observed
value: { name: value, arity: optional }
choices: ["true", "false", "1", "0", "yes", "no", "on", "off"]
summary:
  en: After each turn, offer a guess at the next prompt.
  zh: 每轮结束后给出对下一条提示词的预测。
examples:
  - run: claude -p "Add a test" --output-format stream-json --verbose --prompt-suggestions
sources:
  - https://code.claude.com/docs/en/cli-reference
