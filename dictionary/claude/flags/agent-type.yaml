# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--agent-type]
since: 2.1.16
evidence: observed
hidden: true
value: { name: type }
summary:
  en: An undocumented flag that takes the type of an agent.
  zh: 未公开的 flag，参数是 agent 的类型。
examples:
  - run: claude --agent-type Explore
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
