# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--max-turns]
hidden: true
value: { name: turns }
summary:
  en: Stop a print-mode run after this many turns.
  zh: 打印模式下，达到指定轮数后停止。
examples:
  - run: claude -p "Fix the failing test" --max-turns 10
sources:
  - https://code.claude.com/docs/en/cli-reference
