# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/fork]
since: 2.1.6..2.1.47
evidence: changelog
terminalOnly: true
usage:
  - /fork [prompt]
summary:
  en: Copy this conversation into a new background session, and stay in this one.
  zh: 把当前对话复制到新的后台会话，自己留在原会话中。
pitfalls:
  - en: Its meaning has changed twice. What it once did is now `/branch` and `/subtask`.
    zh: 它的含义变过两次，过去的两种功能现在分别是 `/branch` 和 `/subtask`。
history:
  - release: 2.1.77
    evidence: changelog
    note: { en: It becomes another name for `/branch`., zh: 成为 `/branch` 的别名。 }
  - release: 2.1.161
    evidence: docs
    breaking: true
    note:
      en: It starts a subagent that inherits the conversation.
      zh: 改为启动一个继承当前对话的子代理。
  - release: 2.1.212
    evidence: changelog
    breaking: true
    note:
      en: It copies the conversation into a background session.
      zh: 改为把对话复制到后台会话。
related: [claude /branch, claude /subtask, claude /background]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /fork try the same with Redis
