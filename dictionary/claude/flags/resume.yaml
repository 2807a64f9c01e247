# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--resume, -r]
since: 0.2.96
evidence: observed
value: { name: session, arity: optional, since: 0.2.109, evidence: observed }
looksLike: "[\\s\\S]*"
summary:
  en: Go back to an earlier conversation, by id or name, or from a list.
  zh: 按 ID 或名称恢复之前的对话，也可以从列表中选择。
description:
  en: With an id or a name it reopens that conversation. On a terminal, no value opens a list to choose from, and any
    other text searches that list.
  zh: 传入 ID 或名称时重新打开对应的对话。在终端中，不带值会打开选择列表，其他文本则用作列表的搜索词。
combinations:
  - with: claude --fork-session
    note:
      en: Goes on in a copy with a new id.
      zh: 在带新 ID 的副本中继续。
  - with: claude --output-format
    note:
      en: The `json` result has the `session_id` to resume by.
      zh: "`json` 结果中的 `session_id` 可用于恢复。"
useCases:
  - en: Spread one conversation over several steps of a pipeline.
    zh: 让一段对话跨越流水线的多个步骤。
pitfalls:
  - en: Its value is optional, so in `claude -p --resume "Go on"` the prompt is taken for the session.
    zh: 它的值是可选的，所以在 `claude -p --resume "Go on"` 中，提示词会被当成会话名。
  - en: Transcripts are local files. A fresh CI runner has none to resume.
    zh: 会话记录是本地文件，全新的 CI 机器上没有可恢复的会话。
constraints:
  - id: needs-session
    when: print-mode
    requires: { flag: --resume, matches: . }
    otherwise: { verdict: rejected, error: needs-id }
    message:
      en: Print mode has no list to choose from, so `{token}` needs a session.
      zh: print 模式没有选择列表，所以 `{token}` 必须指明会话。
    fix:
      en: Give the session's id, or use `--continue` for the latest one.
      zh: 请给出会话 ID，或用 `--continue` 继续最近的会话。
  - id: takes-uuid
    until: 2.1.101
    evidence: changelog
    when: print-mode
    value: { except: ^$|\.jsonl$|^\w+://, is: uuid }
    otherwise: { verdict: rejected, error: needs-id }
    message:
      en: In print mode this release resumes by UUID only, not by "{value}".
      zh: 在 print 模式下，该版本只能按 UUID 恢复，不能用“{value}”。
    fix:
      en: Use the `session_id` from `--output-format json`.
      zh: 请使用 `--output-format json` 输出的 `session_id`。
errors:
  needs-id:
    prints: "Error: --resume requires a valid session ID"
examples:
  - run: claude --resume billing-refactor
  - run: claude -p "Go on" --resume
    expect: { 2.1.358: rejected }
related: [claude --continue, claude --session-id, claude --name]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/sessions
