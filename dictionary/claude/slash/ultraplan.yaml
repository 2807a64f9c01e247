# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/ultraplan]
since: 0.2.9..2.1.101
until: 2.1.352
evidence: changelog
replacedBy: claude /plan
terminalOnly: true
usage:
  - /ultraplan <prompt>
summary:
  en: Have a cloud session draft a plan for you to review in the browser.
  zh: 让云端会话起草计划，再在浏览器中审阅。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /ultraplan split the billing module
