# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/autocompact]
usage:
  - /autocompact [auto|<tokens>]
summary:
  en: Set how full the context may get before it is compacted.
  zh: 设置上下文达到多大时自动压缩。
related: [claude /compact]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /autocompact 500k
