# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude sandbox
names: [status]
summary:
  en: Print the sandbox settings in force as one line of JSON.
  zh: 用一行 JSON 输出当前生效的沙箱设置。
examples:
  - run: claude sandbox status
