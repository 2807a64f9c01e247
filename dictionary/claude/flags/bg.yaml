# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--bg, --background]
since: 2.1.139
evidence: observed
detaches:
  effect:
    en: The command exits 0, and the background session fails out of sight.
    zh: 命令以 0 退出，而后台会话在看不到的地方失败。
summary:
  en: Hand the task to a background session, print its id and return.
  zh: 把任务交给后台会话，打印会话 ID 后立即返回。
description:
  en: The session runs under a background service and outlives your terminal. `claude agents` lists it, and `claude
    attach`, `logs`, `stop` and `rm` take its id.
  zh: 会话由后台服务托管，关闭终端后仍会继续。`claude agents` 可以列出它，`claude attach`、`logs`、`stop` 和 `rm` 都接受它的 ID。
combinations:
  - with: claude --name
    note:
      en: Gives the session a name to find it by.
      zh: 给会话起名，方便查找。
useCases:
  - en: Start several independent tasks and come back to each when it needs you.
    zh: 同时启动多个互不相关的任务，哪个需要你再回去处理。
pitfalls:
  - en: The session is dispatched before the rest of the line is parsed. With a mistyped flag the command still exits 0, and
      the session fails out of sight.
    zh: 会话在解析命令行其余部分之前就已派发。即使 flag 写错，命令仍以 0 退出，而会话在后台失败。
  - en: A permission prompt blocks the session until you attach.
    zh: 遇到权限询问时，会话会一直等到你接入为止。
constraints:
  - id: not-yet-available
    until: 2.1.139
    evidence: observed
    forbids: --bg
    otherwise: { verdict: rejected, error: not-available }
    message:
      en: This release knows `{token}`, but has it switched off.
      zh: 该版本认识 `{token}`，但尚未开放这项功能。
    fix:
      en: Use a later release, or run `claude -p` in the background with `&`.
      zh: 请使用更新的版本，或用 `&` 把 `claude -p` 放到后台运行。
  - id: not-with-print
    early: true
    forbids: --print
    otherwise:
      - until: 2.1.198
        evidence: observed
        verdict: misread
        effect:
          en: A job starts that nobody can attach to.
          zh: 会启动一个无法接入的任务。
      - { since: 2.1.198, evidence: observed, verdict: rejected, error: with-print }
    message:
      en: "`{token}` and `--print` cannot be used together."
      zh: "`{token}` 不能与 `--print` 同时使用。"
    fix:
      en: 'Drop `-p`: `claude --bg "TASK"` is the whole line.'
      zh: 去掉 `-p`，写成 `claude --bg "TASK"` 即可。
  - id: not-with-cloud
    since: 2.1.162
    evidence: observed
    forbids: { any: [--cloud, --remote] }
    otherwise: { verdict: rejected, error: with-cloud }
    message:
      en: "`{token}` and `--cloud` cannot be used together."
      zh: "`{token}` 不能与 `--cloud` 同时使用。"
    fix:
      en: "Drop `{token}`: a cloud session already runs on its own."
      zh: 去掉 `{token}`：云端会话本来就是独立运行的。
  - id: not-with-environment
    forbids: --environment
    otherwise: rejected
    message:
      en: "`{token}` and `--environment` cannot be used together."
      zh: "`{token}` 不能与 `--environment` 同时使用。"
    fix:
      en: "Use `-p` in place of `{token}`."
      zh: 请用 `-p` 代替 `{token}`。
errors:
  with-print:
    prints: --bg and --print conflict
  with-cloud:
    prints: --bg and --cloud
  not-available:
    prints: "'--bg' is not available in this release."
examples:
  - run: claude --bg "Find out why the nightly build fails"
  - run: claude --bg -p "Fix the build"
    expect: { 2.1.358: rejected }
  - run: claude --bg "Fix the build" --modle opus
    expect: { 2.1.358: misread }
  - run: claude --bg --exec 'npm test'
    expect: { 2.1.358: accepted }
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/agent-view
