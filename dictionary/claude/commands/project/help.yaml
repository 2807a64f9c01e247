# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude project
names: [help]
partial: true
summary:
  en: Print the help of `claude project`, or of one of its subcommands.
  zh: 输出 `claude project` 或其某个子命令的帮助。
arguments:
  - name: command
    arity: optional
    summary:
      en: The subcommand.
      zh: 子命令。
examples:
  - run: claude project help
