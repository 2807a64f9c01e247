# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: cmddict
names: [search]
summary:
  en: Find entries by words, in English or Chinese.
  zh: 用中文或英文关键词查找条目。
description:
  en: It looks through every release, and marks what the target lacks.
  zh: 搜索范围是所有版本，目标版本没有的条目会被标出。
arguments:
  - name: words
    arity: many
    complete: term
    summary:
      en: What to look for. An entry must have all of the words.
      zh: 要查找的内容，条目必须包含全部关键词。
flags:
  - names: [--json]
    summary:
      en: Print JSON.
      zh: 以 JSON 输出。
examples:
  - run: cmddict search structured output
  - run: cmddict search 后台会话
