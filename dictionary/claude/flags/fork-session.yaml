# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--fork-session]
since: 1.0.119
evidence: observed
summary:
  en: Resume into a copy with a new session id, and leave the original as it is.
  zh: 恢复会话时创建带新 ID 的副本，原会话保持不变。
constraints:
  - id: needs-session
    requires: { any: [--resume, --continue, --from-pr, --teleport] }
    otherwise: accepted
    message:
      en: "`{token}` does nothing unless a session is resumed."
      zh: 没有恢复会话时，`{token}` 不起作用。
    fix:
      en: Add `--resume` or `--continue`.
      zh: 加上 `--resume` 或 `--continue`。
examples:
  - run: claude --continue --fork-session
related: [claude --resume, claude --continue, claude --session-id]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/sessions
