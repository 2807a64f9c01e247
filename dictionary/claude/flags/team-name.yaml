# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--team-name]
since: 2.1.16
evidence: observed
hidden: true
value: { name: name }
summary:
  en: An undocumented flag that takes the name of an agent team.
  zh: 未公开的 flag，参数是 agent 团队的名称。
examples:
  - run: claude --team-name qa --agent-id a1 --agent-name tester
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
