# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/install-slack-app]
since: 2.0.45..2.0.72
evidence: observed
terminalOnly: true
summary:
  en: Install Claude's Slack app, through the browser.
  zh: 通过浏览器安装 Claude 的 Slack 应用。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /install-slack-app
