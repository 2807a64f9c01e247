# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--tmux]
since: 2.1.41..2.1.79
evidence: observed
summary:
  en: Open the session's worktree in a tmux session of its own.
  zh: 在独立的 tmux 会话中打开本次会话的 worktree。
examples:
  - run: claude --worktree login-fix --tmux
related: [claude --worktree]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/worktrees
