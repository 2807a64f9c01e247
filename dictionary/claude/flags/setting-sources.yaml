# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--setting-sources]
since: 1.0.93..2.0.5
evidence: observed
value: { name: sources }
summary:
  en: Choose which of the `user`, `project` and `local` settings are read.
  zh: 指定读取 `user`、`project`、`local` 中的哪些设置。
examples:
  - run: claude -p "Run the checks" --setting-sources project,local
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/settings
