# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [update, { name: upgrade, since: 2.1.6..2.1.41, evidence: observed }]
since: 0.2.9..1.0.8
evidence: observed
summary:
  en: Move to the newest release of your update channel.
  zh: 更新到所用更新通道的最新版本。
related: [claude install, claude doctor]
sources:
  - https://code.claude.com/docs/en/setup
examples:
  - run: claude update
