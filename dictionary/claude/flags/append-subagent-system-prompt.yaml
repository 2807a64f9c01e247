# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--append-subagent-system-prompt]
since: 2.1.198..2.1.231
evidence: observed
hidden: true
value: { name: prompt }
summary:
  en: In print mode, add text to the system prompt of each subagent.
  zh: 在打印模式下，给每个 subagent 的系统提示词追加文本。
examples:
  - run: claude -p "Audit the API" --append-subagent-system-prompt "Quote line numbers."
sources:
  - https://code.claude.com/docs/en/cli-reference
