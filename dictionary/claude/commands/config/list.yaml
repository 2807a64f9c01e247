# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude config
names: [list, { name: ls, since: 0.2.19, evidence: observed }]
summary:
  en: Print the whole configuration.
  zh: 输出全部配置。
flags:
  - names: [--global, -g]
    summary:
      en: Use the configuration that all projects share.
      zh: 使用所有项目共用的全局配置。
    examples:
      - run: claude config list --global
  - names: [--cwd, -c]
    until: 0.2.50
    evidence: observed
    value: { name: cwd }
    complete: directory
    summary:
      en: The project's folder.
      zh: 项目所在的目录。
    examples:
      - run: claude config list --cwd .
examples:
  - run: claude config list
