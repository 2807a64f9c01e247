# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/compact]
usage:
  - /compact [instructions]
summary:
  en: Replace the conversation with a summary, to free context.
  zh: 用摘要代替之前的对话，腾出上下文。
useCases:
  - en: Go on with a long task when the context is nearly full.
    zh: 上下文快满时，继续完成耗时较长的任务。
pitfalls:
  - en: Whatever the summary leaves out is gone from the context. Say what to keep, and put lasting rules in `CLAUDE.md`.
    zh: 摘要里没有的细节会从上下文中消失。请说明要保留什么，长期有效的规则写进 `CLAUDE.md`。
related: [claude /clear, claude /context, claude /autocompact, claude PreCompact]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /compact keep the API decisions
