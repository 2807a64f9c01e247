# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [doctor]
summary:
  en: Examine the installation and the settings files, and report what is wrong.
  zh: 检查安装状况和设置文件，并报告问题。
related: [claude update, claude install]
sources:
  - https://code.claude.com/docs/en/cli-reference
examples:
  - run: claude doctor
