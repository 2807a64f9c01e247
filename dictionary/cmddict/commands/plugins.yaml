# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: cmddict
names: [plugins]
standalone: true
summary:
  en: List, add, remove and write plugins.
  zh: 列出、添加、移除和编写插件。
flags:
  - names: [--json]
    summary:
      en: Print JSON.
      zh: 以 JSON 输出。
examples:
  - run: cmddict plugins
