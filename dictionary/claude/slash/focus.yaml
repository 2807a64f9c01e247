# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/focus]
since: 2.1.110
evidence: changelog
usage:
  - /focus [on|off]
summary:
  en: Show only your prompt, a summary of the tool calls and the answer.
  zh: 只显示你的提示词、工具调用摘要和最终回答。
description:
  en: It needs fullscreen rendering.
  zh: 需要使用全屏渲染。
related: [claude /tui]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /focus
