# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: cmddict
names: [show]
summary:
  en: Read all that the dictionary knows of an entry.
  zh: 查看字典中某个条目的全部内容。
description:
  en: |
    The page is that of the target release, and its history covers every release. A term may be an alias, and may
    leave out its dashes, its slash and its capitals. Quote one of several words if it holds a flag.
  zh: |
    页面内容以目标版本为准，版本演进部分则涵盖所有版本。查询词可以是别名，也可以省略短横线、斜杠，不区分大小写。
    由多个词组成且含有 flag 时，请加上引号。
arguments:
  - name: term
    arity: many
    complete: term
    summary:
      en: A command, flag, slash command or hook event. Put `--` first if it is also a flag of cmddict's.
      zh: 命令、flag、斜杠命令或 hook 事件。如果它与 cmddict 自己的 flag 同名，请在前面加上 `--`。
flags:
  - names: [--json]
    summary:
      en: Print JSON.
      zh: 以 JSON 输出。
examples:
  - run: cmddict show --json-schema
  - run: cmddict show "agents --json"
  - run: cmddict show /peers --lang zh
  - run: cmddict show pretooluse --json
related: [cmddict search, cmddict history, cmddict man]
