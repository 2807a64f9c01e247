# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/export]
since: 1.0.44
evidence: changelog
terminalOnly: true
usage:
  - /export [file]
summary:
  en: Save the conversation as plain text, to a file or the clipboard.
  zh: 把对话导出为纯文本，存入文件或剪贴板。
related: [claude /copy]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /export notes.txt
