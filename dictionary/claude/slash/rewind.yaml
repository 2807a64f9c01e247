# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names:
  - /rewind
  - { name: /checkpoint, since: 1.0.128..2.0.45, evidence: observed }
  - { name: /undo, since: 2.1.108, evidence: changelog }
since: 1.0.25..1.0.128
evidence: observed
terminalOnly: true
summary:
  en: Take the conversation, the code or both back to an earlier point.
  zh: 把对话、代码或两者一起回退到之前的某个位置。
useCases:
  - en: Undo an approach that went wrong, and try another.
    zh: 撤销走错的方案，换一种再试。
pitfalls:
  - en: It undoes only the edits of the file tools, not what shell commands did.
    zh: 只能撤销文件编辑工具所做的修改，shell 命令造成的改动不在其列。
related: [claude /branch]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /rewind
