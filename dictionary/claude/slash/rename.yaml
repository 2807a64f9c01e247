# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/rename, { name: /name, since: 2.0.64..2.1.119, evidence: observed }]
since: 2.0.64
evidence: changelog
usage:
  - /rename [name]
summary:
  en: Name this session, or have a name made up from the conversation.
  zh: 为当前会话命名，或根据对话自动生成名称。
history:
  - release: 2.1.205
    evidence: docs
    note: { en: It works in print mode too., zh: 在 print 模式下也可以使用。 }
related: [claude --name, claude /resume]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /rename fix-login
