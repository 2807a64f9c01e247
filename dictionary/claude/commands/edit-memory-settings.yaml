# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [edit-memory-settings]
since: 2.1.269
evidence: observed
hidden: true
summary:
  en: Apply one change to the memory settings, read as JSON from standard input. The VS Code extension calls it.
  zh: 从标准输入读取一项 JSON 格式的记忆设置改动并应用，供 VS Code 扩展调用。
flags:
  - names: [--json]
    mandatory: true
    summary:
      en: Undocumented, and absent from the command's help.
      zh: 没有文档说明，该命令的帮助中也未列出。
    examples:
      - run: claude edit-memory-settings --json < edit.json
constraints:
  - id: needs-edit
    requires: { context: stdin }
    otherwise: rejected
    message:
      en: It reads the change from standard input.
      zh: 它需要从标准输入读取改动。
examples:
  - run: claude edit-memory-settings --json < edit.json
