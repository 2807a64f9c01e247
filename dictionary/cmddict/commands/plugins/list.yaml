# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: cmddict plugins
names: [list]
summary:
  en: List the plugins in use.
  zh: 列出正在使用的插件。
flags:
  - names: [--json]
    summary:
      en: Print JSON.
      zh: 以 JSON 输出。
examples:
  - run: cmddict plugins list --json
