# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/output-style:new]
until: 2.0.29..2.1.111
evidence: observed
summary:
  en: Have Claude write a new output style.
  zh: 让 Claude 编写新的输出风格。
examples:
  - run: /output-style:new
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
