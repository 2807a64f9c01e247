# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/agents]
since: 1.0.60
evidence: changelog
summary:
  en: Say how to create and edit subagents.
  zh: 提示如何创建和编辑子代理。
description:
  en: Ask Claude to write a subagent, or edit the files in `.claude/agents/` and `~/.claude/agents/` yourself.
  zh: 可以让 Claude 来编写子代理，也可以直接编辑 `.claude/agents/` 和 `~/.claude/agents/` 中的文件。
pitfalls:
  - en: It has nothing to do with `claude agents`, which shows background sessions.
    zh: 它与显示后台会话的 `claude agents` 无关。
history:
  - release: 2.1.198
    evidence: changelog
    breaking: true
    note:
      en: The wizard for managing subagents is gone. Only a reminder is printed.
      zh: 管理子代理的向导已移除，只会打印一条提示。
related: [claude --agents, claude agents]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /agents
