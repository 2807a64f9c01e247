# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--rewind-files]
since: 2.0.64
evidence: observed
hidden: true
value: { name: message-id }
summary:
  en: Put files back as they were at one of a session's user messages, and exit.
  zh: 把文件还原到会话中某条用户消息时的状态，然后退出。
constraints:
  - id: needs-resume
    when: print-mode
    requires: --resume
    otherwise: { verdict: rejected, error: needs-resume }
    message:
      en: "`{token}` needs `--resume`."
      zh: "`{token}` 必须与 `--resume` 一起使用。"
  - id: takes-no-prompt
    when: print-mode
    forbids: { argument: prompt, matches: . }
    otherwise: { verdict: rejected, error: with-prompt }
    message:
      en: "`{token}` only restores files, and takes no prompt."
      zh: "`{token}` 只负责还原文件，不接受提示词。"
    fix:
      en: Send the prompt in a second call.
      zh: 请另起一次调用来发送提示词。
  - id: needs-print-mode
    requires: print-mode
    otherwise: accepted
    message:
      en: "`{token}` works only in print mode."
      zh: "`{token}` 只在 print 模式下生效。"
    fix:
      en: Add `-p`.
      zh: 加上 `-p`。
errors:
  needs-resume:
    prints: "Error: --rewind-files requires --resume"
  with-prompt:
    prints: "Error: --rewind-files is a standalone operation and cannot be used with a prompt"
examples:
  - run: claude -p --resume "$SESSION" --rewind-files "$MESSAGE"
sources:
  - https://code.claude.com/docs/en/agent-sdk/file-checkpointing
