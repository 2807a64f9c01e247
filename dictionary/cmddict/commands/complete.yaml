# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: cmddict
names: [__complete]
hidden: true
summary:
  en: Answer one Tab, for the completion scripts.
  zh: 供补全脚本调用，响应一次 Tab。
arguments:
  - name: words
    arity: many
    summary:
      en: The line up to the cursor, after `--`. The last word is the one to complete, and may be empty.
      zh: 光标之前的命令行，写在 `--` 之后。最后一个词是待补全的词，可以为空。
examples:
  - run: cmddict __complete -- claude agents --j
related: [cmddict completion]
