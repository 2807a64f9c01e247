# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [update, upgrade]
summary:
  en: Move to the newest release of your update channel.
  zh: 更新到所用更新通道的最新版本。
related: [claude install, claude doctor]
sources:
  - https://code.claude.com/docs/en/setup
examples:
  - run: claude update
