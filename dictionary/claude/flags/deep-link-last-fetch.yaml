# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--deep-link-last-fetch]
since: 2.1.81
evidence: observed
hidden: true
value: { name: ms }
summary:
  en: An undocumented flag that takes a time in milliseconds.
  zh: 未公开的 flag，参数是以毫秒计的时间。
examples:
  - run: claude --deep-link-last-fetch 1700000000000
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
