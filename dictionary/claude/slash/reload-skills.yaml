# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/reload-skills]
since: 2.1.152
evidence: observed
summary:
  en: Read the skill and command folders again.
  zh: 重新扫描 skill 和命令所在的目录。
related: [claude /skills]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /reload-skills
