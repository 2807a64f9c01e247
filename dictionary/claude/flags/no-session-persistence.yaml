# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--no-session-persistence]
since: 2.0.47..2.1.6
evidence: observed
summary:
  en: Leave no transcript of a print-mode run, so that it cannot be resumed.
  zh: 不保存打印模式的会话记录，之后也无法恢复。
examples:
  - run: claude -p "Classify this log line" --no-session-persistence
sources:
  - https://code.claude.com/docs/en/cli-reference
