# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/recap]
since: 2.1.108
evidence: changelog
summary:
  en: Sum up this session in one line.
  zh: 用一句话概括当前会话。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /recap
