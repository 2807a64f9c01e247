# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [agents]
since: 2.1.50
evidence: observed
plugin: cmddict-plugin-agents
summary:
  en: Watch and start background sessions, or list sessions as JSON.
  zh: 查看和派发后台会话，或以 JSON 列出会话。
description:
  en: |
    On a terminal this opens the agent view, a screen that shows which background sessions are working, waiting for
    you or finished, and starts new ones. With `--json` it prints the sessions and exits. That needs neither a terminal
    nor a login, and it is the supported way to read session state from outside Claude Code.

    Flags such as `--model` and `--permission-mode` set defaults for the sessions that the view starts. They do not
    filter the list.
  zh: |
    在终端里运行时打开 agent view，可以看到哪些后台会话正在工作、正在等你或已经完成，也可以派发新会话。加上 `--json`
    则打印会话列表后退出，既不需要终端也不需要登录；这是从 Claude Code 外部读取会话状态的受支持方式。

    `--model`、`--permission-mode` 等参数只为从该界面派发的会话设置默认值，不会筛选列表。
flags:
  - names: [--json]
    since: 2.1.145
    evidence: observed
    summary:
      en: Print the active sessions as a JSON array and exit.
      zh: 以 JSON 数组打印活动会话，然后退出。
    description:
      en: |
        Each item is a session on this machine, interactive or in the background. For a background session, `state` says
        how far its task is and `status` what its process is doing:

        - Running: `working` and `busy`.
        - At a permission prompt or a question: `blocked` and `waiting`, with `waitingFor`.
        - Not given a prompt yet: `blocked` and `idle`.
        - Finished or failed, with its process alive: `done` or `failed`, and `idle`.
        - Its process has exited: `stopped`, `done` or `failed`, with no `status` or `pid`. Only `--all` lists these.
      zh: |
        数组的每一项是本机的一个会话，可能是交互式会话，也可能是后台会话。对后台会话来说，`state` 表示任务进展，`status`
        表示进程此刻在做什么：

        - 正在运行：`working` 和 `busy`。
        - 停在权限确认或提问上：`blocked` 和 `waiting`，并带有 `waitingFor`。
        - 还没收到提示词：`blocked` 和 `idle`。
        - 已完成或已失败，但进程还在：`done` 或 `failed`，以及 `idle`。
        - 进程已退出：`stopped`、`done` 或 `failed`，没有 `status` 和 `pid`。这类会话只有加 `--all` 才会列出。
    combinations:
      - with: claude agents --all
        note:
          en: Adds the background sessions whose process has exited.
          zh: 把进程已退出的后台会话也列出来。
      - with: claude agents --cwd
        note:
          en: Keeps only the sessions that were started under one folder.
          zh: 只保留在某个目录下启动的会话。
      - with: claude agents --settings
        note:
          en: The settings are still loaded, so a missing file stops the listing. Values of `--model`, `--effort` and `--permission-mode` are not checked.
          zh: 设置仍会被加载，所以文件不存在时命令会失败。`--model`、`--effort` 和 `--permission-mode` 的取值则不做检查。
    output:
      type: array
      each:
        type: object
        fields:
          - name: cwd
            type: string
            required: true
            summary: { en: The session's working directory., zh: 会话的工作目录。 }
          - name: kind
            type: string
            required: true
            choices: [interactive, background]
            summary: { en: How the session runs., zh: 会话的运行方式。 }
          - name: startedAt
            type: number
            required: true
            summary: { en: "When it started, in milliseconds since the Unix epoch.", zh: 启动时间，Unix 毫秒时间戳。 }
          - name: id
            type: string
            since: 2.1.169
            evidence: observed
            appears: { en: On background sessions., zh: 仅后台会话。 }
            summary:
              en: The short id that `claude attach`, `claude logs` and `claude stop` take.
              zh: 短 ID，供 `claude attach`、`claude logs` 和 `claude stop` 使用。
          - name: state
            type: string
            since: 2.1.169
            evidence: observed
            appears: { en: On background sessions., zh: 仅后台会话。 }
            summary: { en: How far the task is., zh: 任务的进展。 }
            choices:
              - name: working
                summary: { en: A turn is under way., zh: 正在执行一轮任务。 }
              - name: blocked
                summary:
                  en: It needs an answer, a permission or sandbox decision, a first prompt, or a fix that only you can make, such as a new login.
                  zh: 在等你：回答问题、做出权限或沙箱决定、给出第一条提示词，或处理只有你能处理的错误，比如重新登录。
              - name: done
                summary:
                  en: It finished its turn. The process may be alive and ready for more.
                  zh: 本轮已完成。进程可能还在，随时可以接收下一条指令。
              - name: failed
                summary: { en: "It ended in an error, such as one from the API.", zh: 因错误而结束，例如 API 报错。 }
              - name: stopped
                summary: { en: It was stopped before it finished., zh: 尚未完成就被停止。 }
          - name: pid
            type: integer
            appears: { en: While the process is alive., zh: 进程存活时。 }
            summary: { en: The process id., zh: 进程 ID。 }
          - name: status
            type: string
            choices: [busy, waiting, idle]
            appears: { en: While the process is alive., zh: 进程存活时。 }
            summary: { en: What the process is doing., zh: 进程此刻在做什么。 }
          - name: waitingFor
            type: string
            since: 2.1.162
            evidence: observed
            choices: [permission prompt, input needed, sandbox request, worker request, dialog open]
            appears: { en: When `status` is `waiting`., zh: "`status` 为 `waiting` 时。" }
            summary: { en: What it is waiting for., zh: 会话在等什么。 }
          - name: sessionId
            type: string
            appears: { en: When the session has one., zh: 有值时。 }
            summary: { en: The full UUID that `claude --resume` takes., zh: 完整的 UUID，供 `claude --resume` 使用。 }
          - name: name
            type: string
            appears: { en: When the session has one., zh: 有值时。 }
            summary:
              en: The display name. An interactive session has a default one until you name it or accept a plan in it.
              zh: 显示名称。交互式会话在被命名或接受计划之前使用默认名称。
    useCases:
      - en: Show in a status bar how many sessions are `working`, or let a scheduler wait until fewer are.
        zh: 在状态栏显示有多少会话处于 `working`，或让调度器等数量降下来再派发。
      - en: Let a script, or another Claude session, find the `blocked` sessions and tell you.
        zh: 让脚本或另一个 Claude 会话找出 `blocked` 的会话并提醒你。
    pitfalls:
      - en: "`done` does not mean that the session is over. One that has finished its turn and awaits your next instruction is `done`, not `blocked`."
        zh: "`done` 不代表会话已经结束。完成了本轮、正在等下一条指令的会话是 `done`，而不是 `blocked`。"
      - en: Do not count on `pid` or `status` for a finished session, whose process may have exited, nor on `id` or `state` for an interactive one.
        zh: 已完成的会话进程可能已经退出，不要假定它有 `pid` 和 `status`；交互式会话则没有 `id` 和 `state`。
      - en: Do not read `~/.claude/jobs/ID/state.json` instead. Those files are not a stable interface, and the next update overwrites whatever you write to `state`, `detail`, `tempo` or `needs`.
        zh: 不要改去读 `~/.claude/jobs/ID/state.json`。那些文件不是稳定接口，写进 `state`、`detail`、`tempo` 或 `needs` 的值会在下次更新时被覆盖。
      - en: Only `agents` and `ultrareview` use `--json` for sessions and results. For the answer to a prompt, write `--output-format json`.
        zh: 用 `--json` 输出会话或结果的只有 `agents` 和 `ultrareview`。想让提示词的回答以 JSON 输出，要写 `--output-format json`。
    history:
      - release: 2.1.169
        evidence: changelog
        note:
          en: Blocked and newly started background sessions are no longer left out.
          zh: 不再漏掉被阻塞的和刚派发的后台会话。
      - release: 2.1.212
        evidence: changelog
        note:
          en: A session held up by a sandbox, MCP input or managed settings prompt counts as waiting for you, no longer as working.
          zh: 停在沙箱、MCP 输入或托管设置提示上的会话改算作在等你，不再算作正在工作。
    related: [claude ultrareview --json, claude /list-agents]
    examples:
      - run: claude agents --json
        expect: { 2.1.144: rejected, 2.1.145: accepted }
      - run: claude agents --json --all | jq '.[] | select(.state == "blocked")'
        summary: { en: Find the sessions that are waiting for you., zh: 找出正在等你的会话。 }
  - names: [--all]
    since: 2.1.169
    evidence: observed
    summary:
      en: With `--json`, also list background sessions whose process has exited.
      zh: 与 `--json` 同用时，把进程已退出的后台会话也列出来。
    pitfalls:
      - en: The docs say that finished sessions need `--all`. One whose process is still alive is listed without it.
        zh: 官方文档说已完成的会话要加 `--all` 才会列出；实际上只要进程还在，不加也会列出。
    examples:
      - run: claude agents --json --all
        expect: { 2.1.168: rejected, 2.1.169: accepted }
  - names: [--cwd]
    since: 2.1.141
    evidence: observed
    value: { name: path }
    complete: directory
    summary:
      en: Show only the sessions that were started under a folder.
      zh: 只显示在指定目录下启动的会话。
    description:
      en: Subfolders count, and so do the worktrees in `.claude/worktrees/` that were launched from there. Links are resolved.
      zh: 子目录也算在内，从该目录启动、位于 `.claude/worktrees/` 的 worktree 同样算。符号链接会先被解析。
    pitfalls:
      - en: A folder that does not exist is no error. The list is just `[]`.
        zh: 目录不存在时不会报错，只会得到 `[]`。
    examples:
      - run: claude agents --json --cwd packages/web
  - names: [--permission-mode]
    since: 2.1.142
    evidence: observed
    value: { name: mode }
    summary:
      en: Set the permission mode of the sessions that the view starts.
      zh: 设置从该界面派发的会话的权限模式。
    related: [claude --permission-mode]
    examples:
      - run: claude agents --permission-mode plan
  - names: [--model]
    since: 2.1.142
    evidence: observed
    value: { name: model }
    summary:
      en: Set the model of the sessions that the view starts.
      zh: 设置从该界面派发的会话所用的模型。
    examples:
      - run: claude agents --model sonnet
  - names: [--effort]
    since: 2.1.142
    evidence: observed
    value: { name: level }
    summary:
      en: Set the effort level of the sessions that the view starts.
      zh: 设置从该界面派发的会话的思考强度。
    examples:
      - run: claude agents --effort high
  - names: [--agent]
    since: 2.1.157
    evidence: observed
    value: { name: agent }
    summary:
      en: Run the sessions that the view starts as this agent, whatever the `agent` setting says.
      zh: 让从该界面派发的会话以指定的 agent 运行，优先于 `agent` 设置。
    examples:
      - run: claude agents --agent reviewer
  - names: [--dangerously-skip-permissions]
    since: 2.1.142
    evidence: observed
    summary:
      en: Start sessions with no permission checks, like `--permission-mode bypassPermissions`.
      zh: 派发的会话跳过所有权限检查，等同于 `--permission-mode bypassPermissions`。
    examples:
      - run: claude agents --dangerously-skip-permissions
  - names: [--allow-dangerously-skip-permissions]
    since: 2.1.143
    evidence: observed
    summary:
      en: Let the sessions that the view starts switch to `bypassPermissions` later.
      zh: 允许从该界面派发的会话之后切换到 `bypassPermissions`。
    examples:
      - run: claude agents --allow-dangerously-skip-permissions
  - names: [--restricted]
    since: 2.1.248
    evidence: observed
    summary:
      en: Put the sessions that the view starts in restricted mode.
      zh: 让从该界面派发的会话以受限模式运行。
    examples:
      - run: claude agents --restricted
  - names: [--settings]
    since: 2.1.143
    evidence: observed
    value: { name: file-or-json }
    complete: file
    summary:
      en: Load extra settings for the view and the sessions that it starts.
      zh: 为该界面及其派发的会话加载额外的设置。
    constraints:
      - id: settings-file
        value: { except: '^\s*\{[\s\S]*\}\s*$', is: file }
        otherwise: { verdict: rejected, error: settings-not-found }
        message:
          en: "`--settings` takes a JSON object or the path of a file, and `{value}` is neither."
          zh: "`--settings` 需要 JSON 对象或文件路径，而 `{value}` 两者都不是。"
      - id: settings-json
        value: { only: '^\s*\{[\s\S]*\}\s*$', is: json }
        otherwise: { verdict: rejected, error: settings-not-json }
        message:
          en: Inline settings must be valid JSON.
          zh: 内联的设置必须是合法的 JSON。
    errors:
      settings-not-found:
        prints: "Error: Settings file not found: {value}"
      settings-not-json:
        prints: "Error: Invalid JSON provided to --settings"
    examples:
      - run: claude agents --settings team.json
        files: { team.json: '{"model":"sonnet"}' }
      - run: claude agents --json --settings missing.json
        expect: { 2.1.358: rejected }
  - names: [--setting-sources]
    value: { name: sources }
    summary:
      en: Load only these of `user`, `project` and `local` settings, separated by commas.
      zh: 只加载 `user`、`project`、`local` 中指定的几类设置，用逗号分隔。
    constraints:
      - id: setting-source
        value: { split: ",", except: "^$", matches: '^\s*(user|project|local)\s*$' }
        otherwise: { verdict: rejected, error: invalid-source }
        message:
          en: The setting sources are `user`, `project` and `local`.
          zh: 设置来源只能是 `user`、`project` 或 `local`。
    errors:
      invalid-source:
        prints: "Error processing --setting-sources: Invalid setting source: {value}. Valid options are: user, project, local"
    examples:
      - run: claude agents --setting-sources user,project
  - names: [--add-dir]
    since: 2.1.143
    evidence: observed
    value: { name: directory }
    repeatable: true
    complete: directory
    summary:
      en: Give the sessions that the view starts access to one more folder.
      zh: 让从该界面派发的会话可以多访问一个目录。
    pitfalls:
      - en: The changelog announces it for 2.1.142, which rejects it.
        zh: 更新日志说 2.1.142 已加入此参数，但该版本并不接受它。
      - en: Unlike the root flag, it takes one folder. Repeat it for more.
        zh: 与顶层的同名参数不同，它一次只接受一个目录；多个目录要重复写。
    examples:
      - run: claude agents --add-dir ../shared
        expect: { 2.1.142: rejected, 2.1.358: accepted }
  - names: [--plugin-dir]
    since: 2.1.143
    evidence: observed
    value: { name: path }
    repeatable: true
    complete: directory
    summary:
      en: Load plugins from a folder, for the view and the sessions that it starts.
      zh: 从指定目录加载插件，对该界面及其派发的会话生效。
    examples:
      - run: claude agents --plugin-dir ./plugins
  - names: [--mcp-config]
    since: 2.1.143
    evidence: observed
    value: { name: config }
    repeatable: true
    complete: file
    summary:
      en: Give MCP servers to the sessions that the view starts.
      zh: 为从该界面派发的会话配置 MCP 服务器。
    examples:
      - run: claude agents --mcp-config servers.json
  - names: [--strict-mcp-config]
    since: 2.1.143
    evidence: observed
    summary:
      en: Leave configured MCP servers other than those of `--mcp-config` out of the sessions that the view starts.
      zh: 派发的会话不再加载 `--mcp-config` 之外配置的 MCP 服务器。
    examples:
      - run: claude agents --mcp-config servers.json --strict-mcp-config
faults:
  extra-argument:
    - since: 2.1.143
      evidence: observed
      verdict: rejected
      error: too-many-arguments
    - verdict: accepted
      effect: { en: The word is ignored., zh: 这个词会被忽略。 }
options:
  - names: [--table]
    summary:
      en: Print the sessions as a table.
      zh: 以表格列出会话。
  - names: [--state]
    since: 2.1.169
    evidence: observed
    value: { name: states }
    repeatable: true
    summary:
      en: "List only the background sessions in these states, separated by commas: `working`, `blocked`, `done`, `failed`, `stopped`."
      zh: 只列出处于这些状态的后台会话，用逗号分隔：`working`、`blocked`、`done`、`failed`、`stopped`。
    description:
      en: It prints JSON unless `--table` is given. On a release whose rows have no `state`, it is an error and not an empty list.
      zh: 未加 `--table` 时输出 JSON。如果该版本的会话没有 `state` 字段，会直接报错，而不是给出空列表。
  - names: [--wait]
    since: 2.1.169
    evidence: observed
    value: { name: id }
    summary:
      en: Wait until a background session stops working, and exit with its outcome.
      zh: 等到某个后台会话不再工作，再以它的结果作为退出码。
    description:
      en: It takes a session's short id, its UUID, or a name that only it has, and prints that session's row.
      zh: 可以给出会话的短 ID、UUID 或不重复的名称；结束时会打印该会话的那一行。
    exits:
      - { code: 0, summary: { en: The session is done., zh: 会话已完成。 } }
      - { code: 1, summary: { en: "There is no such session, or no listing.", zh: 没有这个会话，或无法列出会话。 } }
      - { code: 3, summary: { en: "It failed, was stopped or was removed.", zh: 会话失败、被停止或被删除。 } }
      - { code: 4, summary: { en: It is blocked and needs you., zh: 会话受阻，需要你处理。 } }
      - { code: 124, summary: { en: "`--wait-timeout` ran out.", zh: "`--wait-timeout` 已到。" } }
  - names: [--wait-timeout]
    since: 2.1.169
    evidence: observed
    value: { name: seconds }
    summary:
      en: Give up `--wait` after this many seconds, or after a time such as `10m`, and exit 124.
      zh: "`--wait` 最多等待的秒数，也可写成 `10m` 这样的时长；超时后退出码为 124。"
constraints:
  - id: needs-terminal
    since: 2.1.141
    evidence: observed
    requires: { any: [{ context: tty }, --json] }
    otherwise: { verdict: rejected, error: no-terminal }
    message:
      en: The agent view needs a terminal, and this output is piped.
      zh: agent view 需要终端，而这里的输出被重定向了。
    fix:
      en: Add `--json`, which needs 2.1.145.
      zh: 加上 `--json`（需要 2.1.145）。
errors:
  no-terminal:
    prints:
      - { text: "'claude agents' is not available in this environment.", until: 2.1.144, evidence: observed }
      - { text: "'claude agents' requires an interactive terminal", since: 2.1.144, evidence: observed }
  too-many-arguments:
    prints: "error: too many arguments for 'agents'."
  disabled:
    since: 2.1.144
    evidence: changelog
    prints: "'claude agents --json' is disabled by"
    summary:
      en: The `disableAgentView` setting or `CLAUDE_CODE_DISABLE_AGENT_VIEW` has turned it off.
      zh: 已被 `disableAgentView` 设置或 `CLAUDE_CODE_DISABLE_AGENT_VIEW` 关闭。
hints:
  - typed: [list, ls, status, --list, --format, --output-format]
    fix:
      en: To list sessions, write `claude agents --json`.
      zh: 要列出会话，请写 `claude agents --json`。
settings:
  - name: disableAgentView
    summary:
      en: Turns off background sessions, the view and `--json`.
      zh: 关闭后台会话、该界面以及 `--json`。
  - name: agent
    since: 2.1.157
    evidence: changelog
    summary:
      en: The agent that new sessions run as, unless `--agent` is given.
      zh: 未指定 `--agent` 时，新会话以此 agent 运行。
environment:
  - name: CLAUDE_CODE_DISABLE_AGENT_VIEW
    summary: { en: The same as `disableAgentView`., zh: 作用与 `disableAgentView` 相同。 }
exits:
  - code: 0
    summary: { en: "The list was printed, even an empty one, or you left the view.", zh: 列表已打印（即使为空），或你退出了界面。 }
  - code: 1
    summary:
      en: The line is wrong, the view has no terminal, or the feature is turned off.
      zh: 命令行有误、界面没有可用的终端，或该功能已被关闭。
useCases:
  - en: Hand several tasks to background sessions, and answer only those that get stuck.
    zh: 把几项任务交给后台会话，只在它们卡住时才介入。
  - en: Feed a status bar, a scheduler or a session picker from `--json`.
    zh: 用 `--json` 为状态栏、调度器或会话选择器提供数据。
pitfalls:
  - en: It once listed the configured subagents. A script that pipes it for that list now exits 1, and `--json` lists sessions, not subagents.
    zh: 它曾用来列出已配置的子代理。靠管道读取那份列表的脚本现在会以 1 退出，而 `--json` 列出的是会话，不是子代理。
  - en: "`claude -p agents` does not run it: the word is sent to the model as a prompt. So is `claude agents` before 2.1.50."
    zh: "`claude -p agents` 不会运行此命令，而是把这个词当作提示词发给模型。2.1.50 之前的 `claude agents` 也是如此。"
history:
  - release: 2.1.139
    evidence: changelog
    breaking: true
    note:
      en: It opens the agent view. Until then it listed the configured subagents.
      zh: 改为打开 agent view；此前它列出的是已配置的子代理。
  - release: 2.1.141
    evidence: observed
    breaking: true
    note:
      en: Piped, it exits 1. Until then it still listed the subagents there.
      zh: 输出接管道时以 1 退出；此前在这种情况下仍会列出子代理。
  - release: 2.1.225
    evidence: changelog
    note:
      en: The view asks whether you trust a folder that is new to it.
      zh: 在尚未信任的目录中打开界面时，会先询问是否信任。
related: [claude /list-agents, claude --agents]
sources:
  - https://code.claude.com/docs/en/agent-view
  - https://code.claude.com/docs/en/cli-reference
examples:
  - run: claude agents
    summary: { en: Open the agent view., zh: 打开 agent view。 }
  - run: claude agents --json | jq length
    summary: { en: Count the active sessions., zh: 统计活动会话的数量。 }
  - run: claude agents | cat
    summary: { en: "Piped, it once listed subagents and now fails.", zh: 接管道时，它曾列出子代理，现在则会失败。 }
    expect: { 2.0.45: misread, 2.1.140: accepted, 2.1.141: rejected }
