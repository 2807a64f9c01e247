# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names:
  - /clear
  - { name: /reset, since: 1.0.25..1.0.128, evidence: observed }
  - { name: /new, since: 1.0.25..1.0.128, evidence: observed }
usage:
  - /clear [name]
summary:
  en: Start a new conversation with an empty context.
  zh: 清空上下文，开始新的对话。
description:
  en: A name labels the old conversation, which `/resume` can bring back.
  zh: 给出的名称用来标记原来的对话，之后可以用 `/resume` 找回。
useCases:
  - en: Begin an unrelated task without carrying the last one along.
    zh: 开始一项无关的任务，不带上之前的内容。
pitfalls:
  - en: Nothing of the conversation is carried over. To keep its gist, use `/compact`.
    zh: 对话内容不会保留。想留下要点，请用 `/compact`。
related: [claude /compact, claude /resume]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /clear
