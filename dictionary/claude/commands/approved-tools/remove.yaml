# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude approved-tools
names: [remove]
summary:
  en: Withdraw a tool's approval.
  zh: 撤销对某个工具的批准。
arguments:
  - name: tool
    summary:
      en: The tool, as the list shows it.
      zh: 工具名称，与列表中显示的一致。
examples:
  - run: claude approved-tools remove Bash
