# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude config
names: [get]
summary:
  en: Print one configuration value.
  zh: 输出一个配置项的值。
arguments:
  - name: key
    summary:
      en: The name of the value.
      zh: 配置项的名称。
flags:
  - names: [--global, -g]
    summary:
      en: Use the configuration that all projects share.
      zh: 使用所有项目共用的全局配置。
    examples:
      - run: claude config get --global theme
  - names: [--cwd, -c]
    until: 0.2.50
    evidence: observed
    value: { name: cwd }
    complete: directory
    summary:
      en: The project's folder.
      zh: 项目所在的目录。
    examples:
      - run: claude config get allowedTools --cwd .
pitfalls:
  - en: It knows a fixed list of keys, and another with `--global`. On 1.0.128 `theme` needs `--global`, and the project's list has no `model`.
    zh: 它只认识固定的一组键，带 `--global` 时则是另一组。在 1.0.128 上，`theme` 必须加 `--global`，项目的那一组里也没有 `model`。
examples:
  - run: claude config get allowedTools
