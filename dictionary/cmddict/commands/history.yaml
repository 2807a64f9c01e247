# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: cmddict
names: [history]
summary:
  en: Show when an entry came, how it changed and when it left.
  zh: 查看条目何时加入、如何变化、何时移除。
description:
  en: |
    Each change has its release, its date and its evidence: observed on real releases, or taken from the changelog or
    the docs. The history of a command includes its flags and subcommands.
  zh: |
    每项变化都注明版本、日期和依据：在真实版本上实测，或取自更新日志、官方文档。命令的历史也包含它的 flag 和子命令。
arguments:
  - name: term
    arity: many
    complete: term
    summary:
      en: A command, flag, slash command or hook event. Put `--` first if it is also a flag of cmddict's.
      zh: 命令、flag、斜杠命令或 hook 事件。如果它与 cmddict 自己的 flag 同名，请在前面加上 `--`。
flags:
  - names: [--format]
    value: { name: format }
    choices: [text, markdown, json]
    default: text
    summary:
      en: The form of the output.
      zh: 输出格式。
  - names: [--json]
    summary:
      en: Print JSON.
      zh: 以 JSON 输出。
examples:
  - run: cmddict history --json-schema
  - run: cmddict history agents --format markdown
related: [cmddict diff, cmddict show]
