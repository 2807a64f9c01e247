# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/pr-comments]
until: 2.1.91
evidence: docs
usage:
  - /pr-comments [pr]
summary:
  en: Fetch and show a GitHub pull request's comments.
  zh: 获取并显示 GitHub pull request 的评论。
description:
  en: On later releases, ask Claude for the comments in plain words.
  zh: 在之后的版本中，直接让 Claude 去查看评论即可。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /pr-comments 1234
