# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/buddy]
since: 2.1.89
evidence: changelog
terminalOnly: true
summary:
  en: Hatch a small companion, made for April Fools' Day.
  zh: 孵化一只小伙伴，是愚人节的彩蛋。
examples:
  - run: /buddy
