# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--no-chrome]
since: 2.0.71
evidence: observed
summary:
  en: Keep the Chrome integration off, whatever the settings say.
  zh: 关闭 Chrome 集成，不论设置如何。
examples:
  - run: claude --no-chrome
related: [claude --chrome]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/chrome
