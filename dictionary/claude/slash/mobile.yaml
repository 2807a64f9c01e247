# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/mobile, /ios, /android]
since: 2.0.45..2.0.72
evidence: observed
terminalOnly: true
summary:
  en: Show a QR code for the mobile app.
  zh: 显示下载手机应用的二维码。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /mobile
