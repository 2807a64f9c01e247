# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/radio]
since: 2.1.132
evidence: observed
terminalOnly: true
summary:
  en: Open the Claude FM music stream in the browser.
  zh: 在浏览器中打开 Claude FM 音乐电台。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /radio
