# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [remote-control, rc, remote, sync, bridge]
since: 2.1.51
evidence: observed
hidden: true
partial: true
summary:
  en: Let claude.ai or the mobile app start and steer sessions that run in this folder.
  zh: 让 claude.ai 或手机应用发起并操控在当前目录运行的会话。
flags:
  - names: [--name]
    value: { name: name }
    summary:
      en: The title under which the session is listed.
      zh: 会话在列表中显示的标题。
    examples:
      - run: claude remote-control --name "My project"
  - names: [--remote-control-session-name-prefix]
    value: { name: prefix }
    summary:
      en: What generated titles start with, in place of the host name.
      zh: 自动生成的标题所用的前缀，默认为主机名。
    examples:
      - run: claude remote-control --remote-control-session-name-prefix laptop
  - names: [--continue, -c]
    summary:
      en: Go back to the session that was last served from this folder.
      zh: 恢复上次在当前目录提供的会话。
    examples:
      - run: claude remote-control --continue
  - names: [--session-id]
    value: { name: id }
    summary:
      en: Go back to this session.
      zh: 恢复指定的会话。
    examples:
      - run: claude remote-control --session-id "$SESSION"
  - names: [--permission-mode]
    value: { name: mode }
    summary:
      en: The permission mode that sessions start in.
      zh: 新会话的初始权限模式。
    examples:
      - run: claude remote-control --permission-mode plan
  - names: [--settings]
    since: 2.1.321
    evidence: observed
    value: { name: file }
    complete: file
    summary:
      en: A settings file for the sessions, read once at the start.
      zh: 供会话使用的设置文件，只在启动时读取一次。
    constraints:
      - id: file-exists
        early: true
        value: { last: true, except: "^$|^\\s*\\{", is: file }
        otherwise: rejected
        message:
          en: '`{token}` names "{value}", which is not a file.'
          zh: "`{token}` 指定的“{value}”不是文件。"
    examples:
      - run: claude remote-control --settings remote.json
        files: { remote.json: "{}" }
  - names: [--chrome]
    summary:
      en: Give the sessions Claude in Chrome.
      zh: 为会话启用 Claude in Chrome。
    examples:
      - run: claude remote-control --chrome
  - names: [--no-chrome]
    summary:
      en: Keep Claude in Chrome from the sessions.
      zh: 不为会话启用 Claude in Chrome。
    examples:
      - run: claude remote-control --no-chrome
  - names: [--debug, -d]
    summary:
      en: Turn debug logging on. `--debug=api,hooks` limits it to those categories.
      zh: 开启调试日志；写成 `--debug=api,hooks` 可限定类别。
    examples:
      - run: claude remote-control --debug
  - names: [--debug-file]
    value: { name: path }
    complete: file
    summary:
      en: Send the debug log to this file.
      zh: 把调试日志写入这个文件。
    examples:
      - run: claude remote-control --debug-file remote.log
  - names: [--verbose, -v]
    summary:
      en: Log connections and sessions in detail.
      zh: 详细记录连接和会话的情况。
    examples:
      - run: claude remote-control --verbose
  - names: [--spawn]
    value: { name: mode }
    default: same-dir
    summary:
      en: "Where sessions run: `same-dir`, a `worktree` each, or a single `session`."
      zh: 会话的运行方式：共用目录（`same-dir`）、各用一个 `worktree`，或只运行一个会话（`session`）。
    examples:
      - run: claude remote-control --spawn worktree
  - names: [--capacity]
    value: { name: n }
    default: "32"
    summary:
      en: The most sessions at one time.
      zh: 同时运行的会话数上限。
    examples:
      - run: claude remote-control --capacity 4
  - names: [--create-session-in-dir]
    summary:
      en: Open one session in this folder straight away, which is the default.
      zh: 启动时立即在当前目录创建一个会话，这是默认行为。
    examples:
      - run: claude remote-control --create-session-in-dir
  - names: [--no-create-session-in-dir]
    summary:
      en: Start with no session.
      zh: 启动时不创建会话。
    examples:
      - run: claude remote-control --no-create-session-in-dir
  - names: [--sandbox]
    summary:
      en: Isolate the sessions' files and network.
      zh: 对会话的文件和网络访问进行沙箱隔离。
    examples:
      - run: claude remote-control --sandbox
  - names: [--no-sandbox]
    summary:
      en: Do not isolate them, which is the default.
      zh: 不进行沙箱隔离，这是默认行为。
    examples:
      - run: claude remote-control --no-sandbox
pitfalls:
  - en: It needs a claude.ai subscription, and checks the login before it reads its arguments.
    zh: 它需要 claude.ai 订阅，而且会先检查登录状态，再读取参数。
sources:
  - https://code.claude.com/docs/en/remote-control
examples:
  - run: claude remote-control
