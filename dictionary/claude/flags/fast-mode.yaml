# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--fast-mode]
since: 2.1.299
evidence: observed
hidden: true
value: { name: on|off }
summary:
  en: An undocumented flag, named after fast mode.
  zh: 未公开的 flag，名称来自快速模式。
examples:
  - run: claude --fast-mode on
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
