# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--version, -v]
ends: at-once
summary:
  en: Print the release number and exit.
  zh: 打印版本号后退出。
examples:
  - run: claude --version
sources:
  - https://code.claude.com/docs/en/cli-reference
