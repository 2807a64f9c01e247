# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--worktree, -w]
value: { name: name, arity: optional }
summary:
  en: Work in a new git worktree, apart from your own checkout.
  zh: 在新建的 git worktree 中工作，不影响你当前的检出目录。
examples:
  - run: claude --worktree login-fix
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/worktrees
