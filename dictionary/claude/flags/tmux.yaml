# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--tmux]
since: 2.1.48
evidence: observed
detaches:
  when: --worktree
  effect:
    en: tmux starts first, and the fault shows only inside it.
    zh: tmux 会先启动，错误只在 tmux 里面才看得到。
summary:
  en: Open the session's worktree in a tmux session of its own.
  zh: 在独立的 tmux 会话中打开本次会话的 worktree。
constraints:
  - id: needs-worktree
    since: 2.1.51
    evidence: observed
    requires: --worktree
    otherwise: { verdict: rejected, error: needs-worktree }
    message:
      en: "`{token}` needs `--worktree`."
      zh: "`{token}` 必须与 `--worktree` 一起使用。"
    fix:
      en: Add `--worktree`, or start `claude` inside tmux yourself.
      zh: 加上 `--worktree`，或自己在 tmux 中启动 `claude`。
errors:
  needs-worktree:
    prints: "Error: --tmux requires --worktree"
examples:
  - run: claude --worktree login-fix --tmux
  - run: claude --worktree login-fix --tmux=classic
    expect: { 2.1.358: accepted }
  - run: claude --tmux
    expect: { 2.1.358: rejected }
  - run: claude --tmux --no-such-flag
    expect: { 2.1.358: rejected }
related: [claude --worktree]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/worktrees
