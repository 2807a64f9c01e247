# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [self-hosted-runner]
since: 2.1.224
evidence: observed
hidden: true
partial: true
standalone: true
follows: []
summary:
  en: Host your organization's cloud sessions on this machine.
  zh: 在本机承载组织的云端会话。
flags:
  - names: [--api-url]
    value: { name: url }
    summary:
      en: The API to register with.
      zh: 要注册到的 API 地址。
    examples:
      - run: claude self-hosted-runner --api-url https://api.example.com
  - names: [--environment-secret-file, --pool-secret-file]
    value: { name: path }
    complete: file
    summary:
      en: The file with the environment's secret.
      zh: 存放环境密钥的文件。
    examples:
      - run: claude self-hosted-runner --environment-secret-file secret.txt
  - names: [--lock-to-account]
    value: { name: id }
    summary:
      en: Take the sessions of this account only.
      zh: 只接收这个账号的会话。
    examples:
      - run: claude self-hosted-runner --lock-to-account "$ACCOUNT"
  - names: [--client-label]
    since: 2.1.248
    evidence: observed
    value: { name: label }
    summary:
      en: The name that the console shows, in place of the host name.
      zh: 控制台中显示的名称，默认为主机名。
    examples:
      - run: claude self-hosted-runner --client-label build-1
  - names: [--proxy-authorization-command]
    since: 2.1.238
    evidence: observed
    value: { name: command }
    summary:
      en: A command that prints the `Proxy-Authorization` header for each connection.
      zh: 为每个连接输出 `Proxy-Authorization` 请求头的命令。
    examples:
      - run: claude self-hosted-runner --proxy-authorization-command ./proxy-token.sh
  - names: [--proxy-authorization-file]
    since: 2.1.238
    evidence: observed
    value: { name: path }
    complete: file
    summary:
      en: A file that holds that header, read for each connection.
      zh: 存放代理认证请求头的文件，每次连接都会重新读取。
    examples:
      - run: claude self-hosted-runner --proxy-authorization-file proxy-token.txt
  - names: [--agent-proxy-url]
    since: 2.1.307
    evidence: observed
    value: { name: url }
    summary:
      en: Send all sessions' traffic through this HTTPS agent proxy.
      zh: 让所有会话的流量经过这个 HTTPS 智能体代理。
    examples:
      - run: claude self-hosted-runner --agent-proxy-url https://proxy.example.com
  - names: [--no-agent-proxy-session-tokens]
    since: 2.1.335
    evidence: observed
    summary:
      en: Register without the agent proxy, so that sessions hold real tokens.
      zh: 注册时不经过智能体代理，会话因此持有真实令牌。
    examples:
      - run: claude self-hosted-runner --no-agent-proxy-session-tokens
  - names: [--capacity]
    value: { name: n }
    default: "1"
    summary:
      en: The most sessions at one time.
      zh: 同时运行的会话数上限。
    examples:
      - run: claude self-hosted-runner --capacity 4
  - names: [--base-dir]
    value: { name: path }
    default: /workspace
    complete: directory
    summary:
      en: Where repositories are checked out.
      zh: 检出仓库的根目录。
    examples:
      - run: claude self-hosted-runner --base-dir /srv/work
  - names: [--exec-path]
    value: { name: path }
    complete: file
    summary:
      en: The program to start for each session, in place of this one.
      zh: 每个会话要启动的程序，默认为当前程序。
    examples:
      - run: claude self-hosted-runner --exec-path ./wrapper.sh
  - names: [--hooks-dir]
    value: { name: path }
    complete: directory
    summary:
      en: The folder of lifecycle scripts.
      zh: 存放生命周期脚本的目录。
    examples:
      - run: claude self-hosted-runner --hooks-dir hooks
  - names: [--session-stop-grace-sec]
    value: { name: n }
    default: "5"
    summary:
      en: Seconds that an ended session's process gets before it is killed.
      zh: 会话结束后，等待多少秒再强制终止其进程。
    examples:
      - run: claude self-hosted-runner --session-stop-grace-sec 10
  - names: [--post-session-hook-timeout-sec]
    value: { name: n }
    default: "60"
    summary:
      en: Seconds that the `post-session` script may take.
      zh: "`post-session` 脚本最多可运行的秒数。"
    examples:
      - run: claude self-hosted-runner --post-session-hook-timeout-sec 120
  - names: [--checkout-hook-timeout-min]
    since: 2.1.307
    evidence: observed
    value: { name: n }
    default: "30"
    summary:
      en: Minutes that the `checkout` script may take, or 0 for no limit.
      zh: "`checkout` 脚本最多可运行的分钟数，0 表示不限。"
    examples:
      - run: claude self-hosted-runner --checkout-hook-timeout-min 10
  - names: [--drain-wait-sec, --drain-wait-bg-tasks-sec]
    value: { name: n }
    default: "0"
    summary:
      en: Seconds that work in progress gets when the runner is told to stop.
      zh: 运行器收到停止信号后，留给进行中工作的秒数。
    examples:
      - run: claude self-hosted-runner --drain-wait-sec 60
  - names: [--drain-marker-file]
    since: 2.1.271
    evidence: observed
    value: { name: path }
    summary:
      en: A file whose presence makes a shutdown count as the host's own drain.
      zh: 标记文件；它存在时，这次退出会被报告为主机排空。
    examples:
      - run: claude self-hosted-runner --drain-marker-file /run/draining
  - names: [--git-ssh-rewrite]
    value: { name: host }
    repeatable: true
    summary:
      en: Clone from this host over SSH instead of HTTPS.
      zh: 从这个主机克隆时改用 SSH 而不是 HTTPS。
    examples:
      - run: claude self-hosted-runner --git-ssh-rewrite git.example.com
  - names: [--git-host-rewrite]
    value: { name: from=to }
    repeatable: true
    summary:
      en: Clone from another host name than the one given.
      zh: 克隆时把一个主机名换成另一个。
    examples:
      - run: claude self-hosted-runner --git-host-rewrite git.example.com=git.internal
  - names: [--use-anthropic-git-proxy]
    summary:
      en: Let Anthropic authenticate git. This erases the account's own git configuration, so use a dedicated account.
      zh: 由 Anthropic 负责 git 认证。这会清除当前账户自己的 git 配置，请使用专用账户。
    examples:
      - run: claude self-hosted-runner --use-anthropic-git-proxy
  - names: [--use-anthropic-gh]
    since: 2.1.326
    evidence: observed
    value: { name: bool, arity: optional }
    summary:
      en: Whether sessions get a built-in `gh api` where `gh` is missing.
      zh: 未安装 `gh` 时，是否为会话提供内置的 `gh api`。
    examples:
      - run: claude self-hosted-runner --use-anthropic-gh false
  - names: [--configure-git]
    summary:
      en: Write Claude's identity and commit signing into the global git configuration.
      zh: 把 Claude 的身份和提交签名设置写入全局 git 配置。
    examples:
      - run: claude self-hosted-runner --configure-git
  - names: [--push-outcome-on-release]
    value: { name: bool, arity: optional }
    summary:
      en: Push an unfinished session's branches before letting it go.
      zh: 释放未完成的会话前，先推送它的分支。
    examples:
      - run: claude self-hosted-runner --push-outcome-on-release
  - names: [--trust-workspace]
    value: { name: bool, arity: optional }
    summary:
      en: Whether the permissions that a repository's settings grant are honoured.
      zh: 是否认可仓库设置中授予的权限。
    examples:
      - run: claude self-hosted-runner --trust-workspace false
  - names: [--remove-session-state]
    since: 2.1.268
    evidence: observed
    value: { name: bool, arity: optional }
    summary:
      en: Delete a session's files when it ends.
      zh: 会话结束时删除它的文件。
    examples:
      - run: claude self-hosted-runner --remove-session-state
  - names: [--diff-finds-nested-repository]
    since: 2.1.307
    evidence: observed
    value: { name: bool, arity: optional }
    summary:
      en: Show the changes of a repository cloned below the session's folder.
      zh: 显示克隆在会话目录之下的仓库的改动。
    examples:
      - run: claude self-hosted-runner --diff-finds-nested-repository
  - names: [--hide-token-from-sandbox]
    since: 2.1.353
    evidence: observed
    value: { name: bool, arity: optional }
    summary:
      en: Keep the session's token from sandboxed commands.
      zh: 不让沙箱中的命令拿到会话令牌。
    examples:
      - run: claude self-hosted-runner --hide-token-from-sandbox
  - names: [--nested-model-access]
    since: 2.1.327
    evidence: observed
    value: { name: bool, arity: optional }
    summary:
      en: Let a session's commands start a Claude Code that can reach the model.
      zh: 允许会话中的命令再启动能访问模型的 Claude Code。
    examples:
      - run: claude self-hosted-runner --nested-model-access --nested-model-allow 'claude-*'
  - names: [--nested-model-call-budget]
    since: 2.1.327
    evidence: observed
    value: { name: n }
    default: "200"
    summary:
      en: The most nested model calls for one session.
      zh: 每个会话的嵌套模型调用次数上限。
    examples:
      - run: claude self-hosted-runner --nested-model-call-budget 50
  - names: [--nested-model-allow]
    since: 2.1.327
    evidence: observed
    value: { name: models }
    repeatable: true
    summary:
      en: The models that nested calls may use, separated by commas.
      zh: 嵌套调用可以使用的模型，用逗号分隔。
    examples:
      - run: claude self-hosted-runner --nested-model-access --nested-model-allow 'claude-*'
  - names: [--repository-folder]
    since: 2.1.328
    evidence: observed
    value: { name: repo=folder }
    repeatable: true
    summary:
      en: Use this existing folder as a repository's checkout.
      zh: 把这个已有目录用作某个仓库的检出目录。
    examples:
      - run: claude self-hosted-runner --repository-folder acme/web=/srv/web
  - names: [--confine-repo-settings]
    value: { name: mode }
    default: warn
    summary:
      en: "What to do about repository settings that reach outside the session: `warn`, `enforce` or `off`."
      zh: 仓库设置越出会话范围时如何处理：`warn`、`enforce` 或 `off`。
    examples:
      - run: claude self-hosted-runner --confine-repo-settings enforce
  - names: [--start-dir]
    since: 2.1.330
    evidence: observed
    value: { name: repo=folder }
    repeatable: true
    summary:
      en: The folder of a repository in which work begins.
      zh: 在仓库的哪个目录开始工作。
    examples:
      - run: claude self-hosted-runner --start-dir acme/web=services/api
  - names: [--server-auto-mode-lists]
    since: 2.1.295
    evidence: observed
    value: { name: mode }
    default: no-allow
    summary:
      en: "Which of the server's auto mode lists apply: `all`, `no-allow` or `none`."
      zh: 采用服务端的哪些 auto 模式规则列表：`all`、`no-allow` 或 `none`。
    examples:
      - run: claude self-hosted-runner --server-auto-mode-lists none
  - names: [--host-config-snapshot]
    since: 2.1.271
    evidence: observed
    value: { name: place }
    default: disk
    summary:
      en: Keep the copy of the host's configuration on `disk` or in `memory`.
      zh: 主机配置的快照放在磁盘（`disk`）还是内存（`memory`）。
    examples:
      - run: claude self-hosted-runner --host-config-snapshot memory
  - names: [--health-port]
    value: { name: port }
    default: "8080"
    summary:
      en: The port for health checks, or 0 for none.
      zh: 健康检查的端口，0 表示关闭。
    examples:
      - run: claude self-hosted-runner --health-port 9090
  - names: [--health-host]
    since: 2.1.341
    evidence: observed
    value: { name: address }
    summary:
      en: Answer health checks on loopback only. The one value is `127.0.0.1`.
      zh: 只在回环地址上响应健康检查，唯一可用的值是 `127.0.0.1`。
    examples:
      - run: claude self-hosted-runner --health-host 127.0.0.1
  - names: [--log-level]
    value: { name: level }
    default: info
    summary:
      en: "`info` or `debug`."
      zh: 日志级别：`info` 或 `debug`。
    examples:
      - run: claude self-hosted-runner --log-level debug
  - names: [--log-file]
    value: { name: path }
    complete: file
    summary:
      en: Append the log to this file as well.
      zh: 同时把日志追加到这个文件。
    examples:
      - run: claude self-hosted-runner --log-file runner.log
  - names: [--log-file-no-follow]
    since: 2.1.331
    evidence: observed
    summary:
      en: Refuse to write the log through a link.
      zh: 日志路径经过链接时不写入。
    examples:
      - run: claude self-hosted-runner --log-file runner.log --log-file-no-follow
  - names: [--exit-if-unused-min]
    value: { name: n }
    summary:
      en: Exit if no work has come after this many minutes.
      zh: 这么多分钟内一直没有任务则退出。
    examples:
      - run: claude self-hosted-runner --exit-if-unused-min 15
  - names: [--drain-grace-sec]
    value: { name: n }
    default: "0"
    summary:
      en: Seconds to wait for more work after the last session.
      zh: 最后一个会话结束后，继续等待新任务的秒数。
    examples:
      - run: claude self-hosted-runner --drain-grace-sec 30
  - names: [--retire-at]
    value: { name: epoch-seconds }
    summary:
      en: Hand back all sessions and exit at this Unix time.
      zh: 到这个 Unix 时间就交还所有会话并退出。
    examples:
      - run: claude self-hosted-runner --retire-at "$DEADLINE"
  - names: [--defer-shutdown-max-min]
    since: 2.1.238
    evidence: observed
    value: { name: n }
    default: "0"
    summary:
      en: After the first stop signal, serve the current sessions for up to this many minutes.
      zh: 收到第一次停止信号后，最多再为现有会话服务这么多分钟。
    examples:
      - run: claude self-hosted-runner --defer-shutdown-max-min 30
  - names: [--release-idle-session-min]
    value: { name: n }
    summary:
      en: Hand back a session after this many minutes without input.
      zh: 会话这么多分钟没有输入就将其交还。
    examples:
      - run: claude self-hosted-runner --release-idle-session-min 20
  - names: [--hold-idle-file]
    since: 2.1.311
    evidence: observed
    value: { name: path }
    summary:
      en: A file that holds off the release of idle sessions.
      zh: 用来暂缓释放空闲会话的文件。
    examples:
      - run: claude self-hosted-runner --hold-idle-file /run/hold
  - names: [--max-hold-min]
    since: 2.1.311
    evidence: observed
    value: { name: n }
    summary:
      en: The most minutes for which that file holds a session.
      zh: 空闲会话最多被暂缓释放多少分钟。
    examples:
      - run: claude self-hosted-runner --hold-idle-file /run/hold --max-hold-min 60
  - names: [--startup-timeout-min]
    value: { name: n }
    summary:
      en: Give up on a session that has not started after this many minutes.
      zh: 会话这么多分钟后仍未启动完成则放弃。
    examples:
      - run: claude self-hosted-runner --startup-timeout-min 10
  - names: [--kill-session-after-min]
    value: { name: n }
    summary:
      en: The most minutes that a session may live.
      zh: 会话最多可存活的分钟数。
    examples:
      - run: claude self-hosted-runner --kill-session-after-min 480
  - names: [--debug-token-dir]
    value: { name: path }
    complete: directory
    summary:
      en: Write live tokens to this folder, for debugging only.
      zh: 把有效的令牌写入这个目录，仅供调试。
    examples:
      - run: claude self-hosted-runner --debug-token-dir tokens
faults:
  missing-value: rejected
  mistyped-command: { verdict: rejected, error: unexpected-argument }
  extra-argument: { when: { command: claude self-hosted-runner }, verdict: rejected, error: unexpected-argument }
errors:
  unexpected-argument:
    prints: "error: unexpected argument '{token}'."
    exit: 2
sources:
  - https://code.claude.com/docs/en/self-hosted-environments-reference
examples:
  - run: claude self-hosted-runner --environment-secret-file secret.txt
