# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--agent-color]
since: 2.1.16
evidence: observed
hidden: true
value: { name: color }
summary:
  en: An undocumented flag that takes a colour.
  zh: 未公开的 flag，参数是一种颜色。
examples:
  - run: claude --agent-color blue
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
