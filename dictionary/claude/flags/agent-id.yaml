# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--agent-id]
since: 2.1.16
evidence: observed
hidden: true
value: { name: id }
summary:
  en: An undocumented flag that takes the id of an agent.
  zh: 未公开的 flag，参数是 agent 的 ID。
examples:
  - run: claude --agent-id a1 --agent-name tester --team-name qa
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
