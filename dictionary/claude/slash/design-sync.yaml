# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/design-sync]
since: 0.2.9..2.1.240
evidence: docs
usage:
  - /design-sync [name]
summary:
  en: Upload the repository's React design system to Claude Design.
  zh: 把仓库中的 React 设计系统上传到 Claude Design。
related: [claude /design-login]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /design-sync
