# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/skills]
since: 2.0.72..2.1.6
evidence: observed
terminalOnly: true
summary:
  en: List the skills, and choose which ones Claude sees.
  zh: 列出 skill，并选择哪些对 Claude 可见。
related: [claude /reload-skills]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /skills
