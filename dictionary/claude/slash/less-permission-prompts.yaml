# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/less-permission-prompts]
since: 2.1.111
until: 2.1.113
evidence: changelog
replacedBy: claude /fewer-permission-prompts
renamed: true
summary:
  en: Propose an allow list of the read-only calls that you often approve.
  zh: 根据你经常批准的只读调用，建议一份允许列表。
examples:
  - run: /less-permission-prompts
