# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [sandbox]
since: 2.1.233
evidence: observed
hidden: true
summary:
  en: Inspect the command sandbox, and set it up on Windows.
  zh: 查看命令沙箱的状态，以及在 Windows 上安装沙箱。
examples:
  - run: claude sandbox status
