# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude auth
names: [logout]
summary:
  en: Sign out on this machine.
  zh: 在本机退出登录。
related: [claude auth login]
sources:
  - https://code.claude.com/docs/en/cli-reference
examples:
  - run: claude auth logout
