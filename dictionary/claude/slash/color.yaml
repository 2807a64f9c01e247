# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/color]
since: 2.1.50..2.1.70
evidence: changelog
usage:
  - /color [color|default]
summary:
  en: Set the color of this session's prompt bar.
  zh: 设置当前会话输入栏的颜色。
history:
  - release: 2.1.205
    evidence: docs
    note: { en: It works in print mode too., zh: 在 print 模式下也可以使用。 }
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /color cyan
