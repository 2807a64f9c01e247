# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--continue, -c]
summary:
  en: Pick up the latest conversation of the current folder.
  zh: 继续当前目录中最近的一次对话。
examples:
  - run: claude --continue
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/sessions
