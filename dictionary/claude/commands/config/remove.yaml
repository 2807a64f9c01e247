# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude config
names: [remove, { name: rm, since: 0.2.19, evidence: observed }]
summary:
  en: Delete a configuration value, or items from a list.
  zh: 删除一个配置项，或列表中的若干元素。
arguments:
  - name: key
    summary:
      en: The name of the value.
      zh: 配置项的名称。
  - name: values
    arity: any
    summary:
      en: The items to take out of a list.
      zh: 要从列表中删除的元素。
    since: 0.2.46
    evidence: observed
flags:
  - names: [--global, -g]
    summary:
      en: Use the configuration that all projects share.
      zh: 使用所有项目共用的全局配置。
    examples:
      - run: claude config remove --global theme
  - names: [--cwd, -c]
    until: 0.2.50
    evidence: observed
    value: { name: cwd }
    complete: directory
    summary:
      en: The project's folder.
      zh: 项目所在的目录。
    examples:
      - run: claude config remove allowedTools --cwd .
examples:
  - run: claude config remove allowedTools
