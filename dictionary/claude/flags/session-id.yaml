# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--session-id]
since: 1.0.53
evidence: observed
value: { name: uuid }
summary:
  en: Give the new session a UUID of your choosing.
  zh: 为新会话指定你自己选定的 UUID。
description:
  en: A script that chooses the id knows it before the run, and can resume the session without parsing any output.
  zh: 脚本自己指定 ID，运行前就能知道它，之后恢复会话也无需解析输出。
useCases:
  - en: Tie a session to the id of a job or a ticket.
    zh: 把会话与任务或工单的 ID 对应起来。
pitfalls:
  - en: It creates a session and never resumes one. Use `--resume` for each later turn.
    zh: 它只会创建会话，不会恢复会话；之后的每一轮请用 `--resume`。
constraints:
  - id: takes-uuid
    when: { not: --bg }
    value: { except: ^$, is: uuid }
    otherwise: { verdict: rejected, error: invalid-id }
    message:
      en: '`{token}` takes a UUID, not "{value}".'
      zh: "`{token}` 需要 UUID，而不是“{value}”。"
    fix:
      en: Make one with `uuidgen`. To name a session, use `--name`.
      zh: 可用 `uuidgen` 生成；要给会话起名请用 `--name`。
  - id: new-sessions-only
    when: { all: [{ flag: --session-id, matches: . }, { any: [--resume, --continue] }, { not: --bg }] }
    requires: { all: [--fork-session, { since: 2.0.73, evidence: observed }] }
    otherwise: { verdict: rejected, error: with-resume }
    message:
      en: "`{token}` names a new session, so beside `--resume` or `--continue` it needs a release that can fork into it, and
        `--fork-session`."
      zh: "`{token}` 指定的是新会话；与 `--resume` 或 `--continue` 同用时需要 `--fork-session`，且版本须支持这种分叉。"
    fix:
      en: To go on with a session, give `--resume ID` alone.
      zh: 要继续某个会话，只传 `--resume ID` 即可。
  - id: chosen-by-bg
    forbids: --bg
    otherwise:
      verdict: misread
      effect:
        en: It warns, and the session gets another id.
        zh: 它给出警告，会话会得到另一个 ID。
    message:
      en: "`--bg` chooses the session's id itself."
      zh: "`--bg` 会自行分配会话 ID。"
    fix:
      en: Read the id that `--bg` prints, or use `--name`.
      zh: 请读取 `--bg` 打印的 ID，或改用 `--name`。
errors:
  invalid-id:
    prints: "Error: Invalid session ID. Must be a valid UUID."
  with-resume:
    prints:
      - { text: "Error: --session-id cannot be used with --continue or --resume.", until: 2.0.73, evidence: observed }
      - text: "Error: --session-id can only be used with --continue or --resume if --fork-session is also specified."
        since: 2.0.73
        until: 2.1.326
        evidence: observed
      - text: "Error: --session-id with --continue or --resume also needs --fork-session."
        since: 2.1.326
        evidence: observed
examples:
  - run: claude -p "Start the audit" --session-id 3f2b8c1e-7a4d-4e9b-9c55-0d6e1f2a3b4c
  - run: claude -p hi --session-id nightly
    expect: { 1.0.128: rejected, 2.1.358: rejected }
  - run: claude -p hi --continue --session-id 3f2b8c1e-7a4d-4e9b-9c55-0d6e1f2a3b4c
    expect: { 2.1.358: rejected }
related: [claude --resume, claude --fork-session]
sources:
  - https://code.claude.com/docs/en/cli-reference
