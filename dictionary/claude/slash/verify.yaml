# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/verify]
since: 2.1.145
evidence: observed
summary:
  en: Build and run the app, to confirm that a change does its job.
  zh: 构建并运行应用，确认改动达到了目的。
related: [claude /run]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /verify
