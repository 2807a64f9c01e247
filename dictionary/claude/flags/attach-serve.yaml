# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--attach-serve]
since: 2.1.265
evidence: observed
hidden: true
value: { name: session-id }
summary:
  en: An undocumented flag that takes the id of a session.
  zh: 未公开的 flag，参数是会话 ID。
constraints:
  - id: takes-session-id
    value: { matches: ^(cse|session)_ }
    otherwise: { verdict: rejected, error: invalid-id }
    message:
      en: '`{token}` takes the id of a cloud session, not "{value}".'
      zh: "`{token}` 需要云端会话的 ID，而不是“{value}”。"
errors:
  invalid-id:
    prints: "Error: --attach-serve expects a session id (cse_...)"
examples:
  - run: claude --attach-serve "$SESSION"
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
