# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: cmddict
names: [help]
summary:
  en: Show the help of a command, for the target release.
  zh: 按目标版本显示命令的帮助。
arguments:
  - name: command
    arity: any
    summary:
      en: One of cmddict's commands.
      zh: cmddict 的某个命令。
examples:
  - run: cmddict help check
