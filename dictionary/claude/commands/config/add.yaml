# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude config
names: [add]
since: 0.2.19
evidence: observed
summary:
  en: Append items to a list in the configuration.
  zh: 向配置中的列表追加元素。
arguments:
  - name: key
    summary:
      en: The name of the list.
      zh: 列表的名称。
  - name: values
    summary:
      en: The items, separated by spaces or commas.
      zh: 要追加的元素，用空格或逗号分隔。
    until: 0.2.46
    evidence: observed
  - name: values
    arity: many
    summary:
      en: The items, separated by spaces or commas.
      zh: 要追加的元素，用空格或逗号分隔。
    since: 0.2.46
    evidence: observed
flags:
  - names: [--global, -g]
    summary:
      en: Use the configuration that all projects share.
      zh: 使用所有项目共用的全局配置。
    examples:
      - run: claude config add --global allowedTools Read
  - names: [--cwd, -c]
    until: 0.2.50
    evidence: observed
    value: { name: cwd }
    complete: directory
    summary:
      en: The project's folder.
      zh: 项目所在的目录。
    examples:
      - run: claude config add --cwd . allowedTools Read
examples:
  - run: claude config add allowedTools Read Edit
