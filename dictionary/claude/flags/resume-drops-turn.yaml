# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--resume-drops-turn]
since: 2.1.223
evidence: observed
hidden: true
value: { name: message-id }
summary:
  en: An undocumented flag that takes the id of a message.
  zh: 未公开的 flag，参数是消息 ID。
constraints:
  - id: needs-resume-point
    when: print-mode
    requires: --resume-session-at
    otherwise: { verdict: rejected, error: needs-resume-point }
    message:
      en: "`{token}` needs `--resume-session-at`."
      zh: "`{token}` 必须与 `--resume-session-at` 一起使用。"
errors:
  needs-resume-point:
    prints: "Error: --resume-drops-turn requires --resume-session-at"
examples:
  - run: claude --resume-drops-turn "$MESSAGE"
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
