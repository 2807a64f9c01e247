# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/list-agents, /peers]
since: 2.1.224
evidence: observed
plugin: cmddict-plugin-list-agents
summary:
  en: List the agents and sessions that this session can message, by the names that reach them.
  zh: 列出当前会话可以发消息的 agent 和会话，以及各自的名称。
description:
  en: |
    It takes no arguments, opens no panel and makes no model call. The first line is this session's own name, which
    others use to message it. Then come the peers that the `SendMessage` tool can reach:

    - Subagents that are running in this session.
    - Teammates in this session's agent team.
    - Other sessions on this machine, background ones too, if they have an inbox socket. Each row has a status, a name,
      a folder and an age.
    - Cloud sessions, marked `cloud`, while this session is connected to Remote Control.
    - Sessions on your other machines, marked `Remote Control`, on the same condition. One that has lost its connection
      is `offline`.

    While Remote Control is connected, the list holds back local details and ends with a note that says so. Folders are
    left out, and a name that no person chose reads `(unnamed session)`. The first line is left out too, unless you
    have used `--name` or `/rename` since the session started or was resumed.

    It exists only where cross-session messaging is on. There `/status` has a `Peer address` row, which gives the inbox
    socket after `uds:`.
  zh: |
    此命令不带参数，不打开面板，也不调用模型。第一行是本会话自己的名称，其他会话用它给你发消息。随后是 `SendMessage`
    工具能联系到的对象：

    - 本会话中正在运行的子代理。
    - 本会话所在 agent team 的队友。
    - 本机上绑定了 inbox socket 的其他会话，包括后台会话。每行给出状态、名称、目录和已运行的时间。
    - 云端会话，标为 `cloud`，仅在本会话已连接 Remote Control 时显示。
    - 你其他机器上的会话，标为 `Remote Control`，条件同上。连接已断开的显示为 `offline`。

    连接着 Remote Control 时，列表会隐去本机的部分细节，并在末尾加以说明：不显示工作目录，不是由用户起的名称显示为
    `(unnamed session)`；第一行也会省略，除非你在本次启动或恢复之后用过 `--name` 或 `/rename`。

    只有启用了跨会话消息的会话才有此命令。这时 `/status` 中会有一行 `Peer address`，以 `uds:` 开头给出 inbox socket 的地址。
combinations:
  - with: claude --bare
    note:
      en: The line with the session's own name is missing. The same goes for `--safe-mode`.
      zh: 输出中没有本会话名称那一行。`--safe-mode` 同样如此。
errors:
  not-known:
    prints: "Unknown command: /list-agents"
    exit: 0
    summary:
      en: The release is older than 2.1.224, or messaging is off. It does not mean that there are no peers.
      zh: 版本低于 2.1.224，或跨会话消息未启用。它并不表示没有其他会话。
    fix:
      en: Check `claude --version`, then the provider and the variables that turn messaging off.
      zh: 先用 `claude --version` 核对版本，再检查服务商以及会关闭跨会话消息的环境变量。
  not-available:
    prints: "/list-agents isn't available in this environment."
    exit: 0
    summary:
      en: The release has the command, but this session may not use it.
      zh: 该版本有此命令，但当前会话不能使用。
settings:
  - name: crossSessionInbound
    summary:
      en: "What this session does with messages from others: `accept`, `hold` or `refuse`. From 2.1.232, `/config` has it as \"Messages from your other sessions\"."
      zh: 本会话如何处理其他会话发来的消息：`accept`、`hold` 或 `refuse`。从 2.1.232 起，也可以在 `/config` 的“Messages from your other sessions”一项中设置。
  - name: isolatePeerMachines
    summary:
      en: When `true`, each message to a session beyond this machine needs your approval.
      zh: 设为 `true` 时，发往本机之外的每条消息都要经你批准。
  - name: permissions.deny
    summary:
      en: The bare names `SendMessage` and `ListAgents` take those tools from the model. In managed settings, with `crossSessionInbound`, they stop a whole organization from sending and receiving.
      zh: 写入不带限定符的 `SendMessage` 和 `ListAgents`，模型就不能再使用这两个工具。管理员在托管设置中配合 `crossSessionInbound` 使用，可以为整个组织关闭收发。
environment:
  - name: CLAUDE_CODE_MESSAGING_SOCKET
    summary:
      en: Set for hooks and Bash commands. It is the socket on which a script can message this session.
      zh: 由 Claude Code 提供给 hook 和 Bash 命令，脚本可以通过这个 socket 给本会话发消息。
  - name: CLAUDE_CODE_MESSAGING_TOKEN
    summary:
      en: Set beside the socket. A script sends it to prove that it belongs to the session.
      zh: 与 socket 一同提供，脚本用它证明自己属于本会话。
  - name: CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC
    until: 2.1.248
    evidence: observed
    summary:
      en: Keeps messaging off. The docs say the same of `DISABLE_TELEMETRY`, `DO_NOT_TRACK` and `DISABLE_GROWTHBOOK`.
      zh: 会使跨会话消息保持关闭。据官方文档，`DISABLE_TELEMETRY`、`DO_NOT_TRACK` 和 `DISABLE_GROWTHBOOK` 也是如此。
exits:
  - code: 0
    summary:
      en: In print mode, whether it listed the peers, was unknown or was unavailable.
      zh: 在 print 模式下，无论成功列出、命令未知还是不可用，退出码都是 0。
useCases:
  - en: Before Claude messages a session, check that it is in reach and under which name.
    zh: 让 Claude 给某个会话发消息之前，确认它是否可达、该用哪个名称。
  - en: Find this session's own name, to give to another one.
    zh: 查看本会话的名称，好告诉其他会话。
  - en: When a message goes missing, tell a session that lacks messaging from one where a narrower rule stopped it.
    zh: 消息没送到时，分清是会话根本不支持跨会话消息，还是被某条更具体的规则拦下了。
  - en: See what Remote Control hides, and so whether a session needs a `/rename`.
    zh: 看看连接 Remote Control 后隐去了哪些信息，据此决定是否要用 `/rename` 给会话命名。
pitfalls:
  - en: A peer that is listed may still miss a message. A deny rule may have removed `SendMessage`, or the peer's `crossSessionInbound` may be `hold` or `refuse`. Cloud sessions and other machines need Remote Control.
    zh: 出现在列表里不等于一定收得到消息：可能是 deny 规则去掉了 `SendMessage`，也可能是对方的 `crossSessionInbound` 为 `hold` 或 `refuse`。云端和其他机器上的会话还需要连接 Remote Control。
  - en: Deny rules only take tools from the model. This command still lists the peers.
    zh: deny 规则只是去掉模型的工具，此命令仍会列出其他会话。
  - en: "`(unnamed session)` is deliberate masking. The session exists, and messages reach it."
    zh: "`(unnamed session)` 是有意隐去的名称，会话依然存在，消息也能送达。"
  - en: Before 2.1.239 teammates are missing from the list, although Claude can message them by name.
    zh: 在 2.1.239 之前，列表中没有队友，但 Claude 已经可以按名称给他们发消息。
  - en: |
      `claude -p /list-agents` needs no login, but it is a session: it runs the folder's hooks and becomes the one that
      `--continue` resumes. Add `--no-session-persistence --settings '{"disableAllHooks":true}'`.
    zh: |
      `claude -p /list-agents` 不需要登录，但它本身也是一个会话：会运行当前目录的 hook，还会成为 `--continue`
      恢复的那个会话。请加上 `--no-session-persistence --settings '{"disableAllHooks":true}'`。
  - en: Amazon Bedrock, Claude Platform on AWS, Google Cloud's Agent Platform and Microsoft Foundry have no cross-session messaging.
    zh: Amazon Bedrock、Claude Platform on AWS、Google Cloud Agent Platform 和 Microsoft Foundry 不支持跨会话消息。
history:
  - release: 2.1.234
    evidence: docs
    note: { en: It works on native Windows., zh: 开始支持原生 Windows。 }
  - release: 2.1.239
    evidence: docs
    note:
      en: The list gains teammates, and the session's own name as its first line.
      zh: 列表中加入了队友，第一行显示本会话自己的名称。
  - release: 2.1.248
    evidence: observed
    note:
      en: It works with only an API key and nonessential traffic off. Until then such a session called it unavailable.
      zh: 只有 API key 且关闭了非必要网络请求的会话也能使用；此前这类会话会提示命令不可用。
related: [claude agents, claude agents --json]
sources:
  - https://code.claude.com/docs/en/cross-session-messaging
  - https://code.claude.com/docs/en/commands
examples:
  - run: /list-agents
  - run: claude -p /peers
    expect: { 2.1.223: misread, 2.1.358: accepted }
  - run: claude -p /list-agents --no-session-persistence --settings '{"disableAllHooks":true}'
    summary: { en: List the peers from a script and leave no trace., zh: 在脚本中列出其他会话，且不留下痕迹。 }
