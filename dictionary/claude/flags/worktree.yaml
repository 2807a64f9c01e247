# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--worktree, -w]
since: 2.1.48
evidence: observed
value: { name: name, arity: optional }
summary:
  en: Work in a new git worktree, apart from your own checkout.
  zh: 在新建的 git worktree 中工作，不影响你当前的检出目录。
description:
  en: The session gets a checkout and a branch of its own under `.claude/worktrees/NAME`. Without a name, one is made up.
    `#123` or the URL of a pull request starts from that pull request.
  zh: 会话在 `.claude/worktrees/NAME` 下获得独立的检出目录和分支。不给名称时会自动生成；传入 `#123` 或 pull request 的 URL 则以该 pull request 为起点。
useCases:
  - en: Run several sessions on one repository without their edits colliding.
    zh: 在同一个仓库上运行多个会话，彼此的修改互不冲突。
pitfalls:
  - en: Its value is optional, so a prompt right after it is taken for the name.
    zh: 它的值是可选的，紧跟其后的提示词会被当成名称。
  - en: Untracked files, such as `.env` and `node_modules`, are not in the new checkout.
    zh: "`.env`、`node_modules` 等未被跟踪的文件不会出现在新的检出目录中。"
constraints:
  - id: valid-name
    since: 2.1.83
    evidence: observed
    value: { except: ^#\d+$|^https?://, matches: "^(?!(.*/)?\\.\\.?(/|$)|.{65})[\\w.-]+(/[\\w.-]+)*$" }
    otherwise: { verdict: rejected, error: invalid-name }
    message:
      en: '"{value}" cannot name a worktree: a name has up to 64 letters, digits, dots, underscores, dashes and inner
        slashes.'
      zh: “{value}”不能用作 worktree 名称：名称最多 64 个字符，只能包含字母、数字、点、下划线、短横线和位于中间的斜杠。
    fix:
      en: If this is the prompt, put it before `{token}`.
      zh: 如果这是提示词，请把它写在 `{token}` 之前。
errors:
  invalid-name:
    prints: "Error creating worktree: Invalid worktree name"
examples:
  - run: claude --worktree login-fix
related: [claude --tmux]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/worktrees
