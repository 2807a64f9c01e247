# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--project-config-root]
since: 2.1.271..2.1.306
evidence: observed
hidden: true
value: { name: directory }
summary:
  en: An undocumented flag that takes a folder.
  zh: 未公开的选项，参数是一个目录。
examples:
  - run: claude --project-config-root .
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
