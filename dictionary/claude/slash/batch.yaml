# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/batch]
since: 2.1.63
evidence: changelog
usage:
  - /batch <instruction>
summary:
  en: Split a large change among parallel subagents, each with a worktree and a pull request.
  zh: 把大规模改动拆给多个并行的子代理，各自使用独立的 worktree 并提交 pull request。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /batch replace moment with date-fns
