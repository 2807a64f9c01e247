# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--forward-home-settings]
since: 2.1.231..2.1.271
evidence: observed
hidden: true
value: { name: boolean }
choices: ["true", "false", "1", "0"]
summary:
  en: An undocumented flag that takes true or false.
  zh: 未公开的选项，参数是 true 或 false。
examples:
  - run: claude --forward-home-settings false
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
