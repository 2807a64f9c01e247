# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--bg, --background]
since: 2.1.79..2.1.119
evidence: observed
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
    zh: 会话在解析命令行其余部分之前就已派发。即使选项写错，命令仍以 0 退出，而会话在后台失败。
  - en: A permission prompt blocks the session until you attach.
    zh: 遇到权限询问时，会话会一直等到你接入为止。
examples:
  - run: claude --bg "Find out why the nightly build fails"
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/agent-view
