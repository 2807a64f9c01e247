# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/extra-usage]
since: 0.2.9..2.1.37
evidence: changelog
terminalOnly: true
summary:
  en: The older name of `/usage-credits`, which still works.
  zh: "`/usage-credits` 的旧名称，现在仍然可用。"
related: [claude /usage-credits]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /extra-usage
