# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: cmddict
names: [list]
summary:
  en: List the entries that a release has.
  zh: 列出某个版本拥有的条目。
flags:
  - names: [--kind]
    value: { name: kind }
    choices: [command, flag, slash, hook]
    summary:
      en: Only entries of this kind.
      zh: 只列出这一类条目。
  - names: [--program]
    value: { name: program }
    summary:
      en: The entries of another program, such as one that a plugin describes.
      zh: 列出另一个程序的条目，例如插件所描述的程序。
  - names: [--json]
    summary:
      en: Print JSON.
      zh: 以 JSON 输出。
examples:
  - run: cmddict list --kind hook --target 2.1.50
