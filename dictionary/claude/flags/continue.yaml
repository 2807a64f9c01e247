# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--continue, -c]
since: 0.2.96
evidence: observed
summary:
  en: Pick up the latest conversation of the current folder.
  zh: 继续当前目录中最近的一次对话。
description:
  en: The whole history comes back, and a prompt on the line becomes the next turn. On a terminal it passes over
    conversations that `-p` began; with `-p` it includes them.
  zh: 完整的历史会被恢复，命令行上的提示词成为下一轮对话。在终端中它会跳过由 `-p` 发起的对话，配合 `-p` 时则包含它们。
combinations:
  - with: claude --fork-session
    note:
      en: Goes on in a copy, and leaves the original as it is.
      zh: 在副本中继续，原会话保持不变。
useCases:
  - en: Send a follow-up from a script without keeping the session id.
    zh: 在脚本中追问，而不必保存会话 ID。
pitfalls:
  - en: Jobs that share a folder race for "the latest". Keep the `session_id` from `--output-format json` and use
      `--resume`.
    zh: 多个任务共用一个目录时，“最近一次”会互相干扰。请保存 `--output-format json` 输出的 `session_id`，改用 `--resume`。
  - en: In print mode, with nothing to continue, it starts a new conversation and does not say so.
    zh: 在 print 模式下，如果没有可继续的对话，它会直接新建一个，且不作提示。
examples:
  - run: claude --continue
related: [claude --resume]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/sessions
