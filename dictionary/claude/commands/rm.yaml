# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [rm]
since: 2.1.139
evidence: observed
follows: []
summary:
  en: Take a background session off the list, along with its worktree where no work would be lost.
  zh: 把后台会话从列表中移除；不会丢失工作内容时，一并删除它的 worktree。
arguments:
  - name: id
    summary:
      en: The short id that `claude agents` shows.
      zh: "`claude agents` 显示的短 ID。"
flags:
  - names: [--discard-unpushed]
    since: 2.1.260
    evidence: observed
    value: { name: commit@worktree-id }
    summary:
      en: Give up unpushed commits and uncommitted changes too. The value comes from an earlier `claude rm` that refused.
      zh: 连同未推送的提交和未提交的改动一起丢弃。取值来自上一次被拒绝的 `claude rm` 的输出。
    examples:
      - run: claude rm 7c5dcf5d --discard-unpushed "$REPORTED"
  - names: [--force-remove-worktree]
    since: 2.1.268
    evidence: observed
    value: { name: worktree-id }
    summary:
      en: Delete a worktree folder that git or the hook failed to remove. The value comes from an earlier `claude rm`.
      zh: 强制删除 git 或钩子没能移除的 worktree 目录。取值来自上一次 `claude rm` 的输出。
    examples:
      - run: claude rm 7c5dcf5d --force-remove-worktree "$REPORTED"
hints:
  - typed: [--all, -a]
    fix:
      en: It takes one session at a time. `claude agents --json` lists their ids.
      zh: 它一次只处理一个会话，可用 `claude agents --json` 列出各会话的 ID。
faults:
  missing-argument: rejected
  unknown-flag:
    - when: { leading: id }
      until: 2.1.260
      evidence: observed
      verdict: misread
      effect:
        en: It warns, and ignores all that follows the id.
        zh: 它会给出警告，并忽略 ID 之后的所有内容。
    - { verdict: rejected, error: not-an-id }
constraints:
  - id: not-launched
    early: true
    requires: { since: 2.1.139, evidence: observed }
    otherwise:
      - { until: 2.1.122, evidence: observed, verdict: rejected }
      - verdict: unknown
    message:
      en: This release knows the command, but background sessions are off in it, or on for some accounts only.
      zh: 这个版本认识该命令，但后台会话功能尚未开放，或只对部分账号开放。
    fix:
      en: Use 2.1.139 or later.
      zh: 请使用 2.1.139 或更新的版本。
errors:
  not-an-id:
    prints: "unknown option '{token}'"
related: [claude agents, claude stop]
sources:
  - https://code.claude.com/docs/en/agent-view
examples:
  - run: claude rm 7c5dcf5d
  - run: claude rm 7c5dcf5d -f
    expect: { 2.1.259: misread, 2.1.260: rejected }
