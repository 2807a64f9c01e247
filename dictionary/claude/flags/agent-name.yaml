# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--agent-name]
since: 2.1.16
evidence: observed
hidden: true
value: { name: name }
summary:
  en: An undocumented flag that takes the name of an agent.
  zh: 未公开的 flag，参数是 agent 的名称。
examples:
  - run: claude --agent-name tester --agent-id a1 --team-name qa
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
