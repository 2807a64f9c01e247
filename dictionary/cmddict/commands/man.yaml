# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: cmddict
names: [man]
summary:
  en: Open the man page of an entry.
  zh: 打开条目的手册页。
description:
  en: The page is made for the target release. Where there is no `man`, the entry is printed as text.
  zh: 手册页按目标版本生成。系统中没有 `man` 时，改为输出纯文本。
arguments:
  - name: term
    arity: many
    complete: term
    summary:
      en: A command, flag, slash command or hook event. Put `--` first if it is also a flag of cmddict's.
      zh: 命令、flag、斜杠命令或 hook 事件。如果它与 cmddict 自己的 flag 同名，请在前面加上 `--`。
examples:
  - run: cmddict man claude
  - run: cmddict man mcp add --target 2.1.100
related: [cmddict docs, cmddict show]
