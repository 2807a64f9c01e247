# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--no-session-persistence]
since: 2.0.64
evidence: observed
summary:
  en: Leave no transcript of a print-mode run, so that it cannot be resumed.
  zh: 不保存 print 模式的会话记录，之后也无法恢复。
constraints:
  - id: needs-print-mode
    requires: print-mode
    otherwise: { verdict: rejected, error: needs-print }
    message:
      en: "`{token}` works only in print mode."
      zh: "`{token}` 只在 print 模式下生效。"
    fix:
      en: Add `-p`.
      zh: 加上 `-p`。
errors:
  needs-print:
    prints: "Error: --no-session-persistence only works with --print."
examples:
  - run: claude -p "Classify this log line" --no-session-persistence
  - run: claude --no-session-persistence
    expect: { 2.1.358: rejected }
sources:
  - https://code.claude.com/docs/en/cli-reference
