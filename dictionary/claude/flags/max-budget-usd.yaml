# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--max-budget-usd]
value: { name: amount }
summary:
  en: Stop a print-mode run once it has spent this many dollars.
  zh: 打印模式下，花费达到指定的美元金额后停止。
examples:
  - run: claude -p "Migrate the tests" --max-budget-usd 2.50
sources:
  - https://code.claude.com/docs/en/cli-reference
