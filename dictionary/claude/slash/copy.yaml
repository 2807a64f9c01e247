# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/copy]
since: 2.1.6..2.1.20
evidence: changelog
terminalOnly: true
usage:
  - /copy [n]
summary:
  en: Copy the last answer, or an earlier one, to the clipboard.
  zh: 把最近一条（或更早的）回答复制到剪贴板。
related: [claude /export]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /copy 2
