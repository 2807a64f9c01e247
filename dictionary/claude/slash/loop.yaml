# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names:
  - /loop
  - { name: /proactive, since: 2.1.105, evidence: changelog }
since: 2.1.71
evidence: changelog
usage:
  - /loop [interval] [prompt]
summary:
  en: Repeat a prompt for as long as the session is open.
  zh: 在会话保持打开期间反复执行一条提示词。
related: [claude /schedule, claude /goal]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /loop 10m see whether CI has finished
