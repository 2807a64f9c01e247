# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--append-subagent-system-prompt]
since: 2.1.205
evidence: observed
hidden: true
value: { name: prompt }
summary:
  en: In print mode, add text to the system prompt of each subagent.
  zh: 在 print 模式下，给每个 subagent 的系统提示词追加文本。
constraints:
  - id: needs-print-mode
    requires: print-mode
    otherwise:
      verdict: misread
      effect:
        en: An interactive session starts, and the flag is ignored.
        zh: 会启动交互式会话，该 flag 被忽略。
    message:
      en: "`{token}` works only in print mode."
      zh: "`{token}` 只在 print 模式下生效。"
    fix:
      en: Add `-p`.
      zh: 加上 `-p`。
examples:
  - run: claude -p "Audit the API" --append-subagent-system-prompt "Quote line numbers."
sources:
  - https://code.claude.com/docs/en/cli-reference
