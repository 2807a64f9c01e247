# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--chrome]
since: 2.0.71
evidence: observed
summary:
  en: Let Claude drive your Chrome browser in this session.
  zh: 允许 Claude 在本次会话中操作你的 Chrome 浏览器。
examples:
  - run: claude --chrome
related: [claude --no-chrome]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/chrome
