# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/fewer-permission-prompts]
since: 2.1.112..2.1.113
evidence: observed
summary:
  en: Add the read-only calls that you often approve to the project's allow list.
  zh: 把你经常批准的只读调用加入项目的允许列表。
related: [claude /permissions]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /fewer-permission-prompts
