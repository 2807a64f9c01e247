# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--setting-sources]
since: 1.0.122
evidence: observed
value: { name: sources }
summary:
  en: Choose which of the `user`, `project` and `local` settings are read.
  zh: 指定读取 `user`、`project`、`local` 中的哪些设置。
constraints:
  - id: known-sources
    early: true
    value: { last: true, except: ^$, split: ",", matches: ^(user|project|local)$ }
    otherwise: { verdict: rejected, error: invalid-source }
    message:
      en: "`{token}` takes `user`, `project` and `local`, with commas between them."
      zh: "`{token}` 只接受以逗号分隔的 `user`、`project` 和 `local`。"
    fix:
      en: To read none of them, give an empty string.
      zh: 如果一个都不想读取，请传空字符串。
errors:
  invalid-source:
    prints: "Error processing --setting-sources: Invalid setting source"
examples:
  - run: claude -p "Run the checks" --setting-sources project,local
  - run: claude -p hi --setting-sources user,global
    expect: { 2.1.358: rejected }
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/settings
