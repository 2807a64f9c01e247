# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--agents]
since: 1.0.126
evidence: observed
plugin: cmddict-plugin-agents-flag
value: { name: json-or-file }
complete: file
summary:
  en: Define subagents in JSON, for this session only.
  zh: 用 JSON 定义仅在本次会话中有效的子代理。
description:
  en: |
    Each key of the object is an agent's name, and its value is the definition. The fields are those of an agent file's
    frontmatter, with `prompt` in place of the Markdown body. Nothing is written to disk. To keep an agent, put the same
    fields in `.claude/agents/NAME.md` for a project, or in `~/.claude/agents/NAME.md` for yourself.

    Inline JSON works in every mode. From 2.1.281, print mode also takes the path of a JSON file. In PowerShell, put
    inline JSON in a here-string, between `@'` and `'@`.

    When two sources define the same name, the first of these wins:

    - Managed settings.
    - `--agents`.
    - The project's `.claude/agents/`.
    - Your `~/.claude/agents/`.
    - Plugins.
  zh: |
    对象的每个键是 agent 的名称，值是它的定义。字段与 agent 文件的 frontmatter 相同，只是用 `prompt` 代替 Markdown
    正文。这些定义不会写入磁盘；想长期保留，可以把同样的字段写进项目的 `.claude/agents/NAME.md` 或个人的 `~/.claude/agents/NAME.md`。

    内联 JSON 在任何模式下都可用。从 2.1.281 起，print 模式还接受 JSON 文件的路径。在 PowerShell 中，请把内联 JSON 放进 `@'` 与
    `'@` 之间的 here-string。

    多个来源定义了同名 agent 时，按以下顺序取第一个：

    - 托管设置。
    - `--agents`。
    - 项目的 `.claude/agents/`。
    - 个人的 `~/.claude/agents/`。
    - 插件。
combinations:
  - with: claude --print
    note:
      en: Allows a file path. So does piped output, which is print mode too.
      zh: 允许传入文件路径。输出接了管道时同样可以，因为那也是 print 模式。
  - with: claude --agent
    note: { en: Runs the session itself as one of these agents., zh: 让会话本身以其中某个 agent 的身份运行。 }
  - with: claude --bare
    note: { en: "Agent files are skipped, but these agents load.", zh: 不会读取 agent 文件，但这里定义的 agent 仍会加载。 }
  - with: claude --safe-mode
    note: { en: "The agents are dropped, unchecked.", zh: 这些 agent 会被直接丢弃，也不做检查。 }
  - with: claude --continue
    note:
      en: Inline JSON is not checked, so a fault in it silently drops every agent. The same goes for `--resume`.
      zh: 不会检查内联 JSON，其中一旦有错，所有 agent 都会被悄悄丢弃。`--resume` 也是如此。
input:
  type: object
  keys: "^(?!-)"
  summary:
    en: Definitions by name. A name may not begin with `-`. Fields that are not listed are ignored.
    zh: 以名称为键的定义。名称不能以 `-` 开头，未列出的字段会被忽略。
  each:
    type: object
    fields:
      - name: description
        type: string
        required: true
        nonEmpty: true
        summary: { en: When Claude should hand work to this agent., zh: Claude 应在什么情况下把任务交给它。 }
      - name: prompt
        until: 2.1.281
        evidence: observed
        type: string
        required: true
        nonEmpty: true
        summary: { en: The system prompt., zh: 系统提示词。 }
      - name: prompt
        since: 2.1.281
        evidence: observed
        type: string
        required: true
        summary: { en: "The system prompt, which may be empty.", zh: 系统提示词，可以为空。 }
      - name: tools
        type: array
        each: { type: string }
        summary: { en: "The tools that it may use. Without this, it inherits them all.", zh: 它可以使用的工具。省略时继承全部工具。 }
      - name: disallowedTools
        since: 2.0.30
        evidence: observed
        type: array
        each: { type: string }
        summary: { en: The tools to take from it., zh: 禁止它使用的工具。 }
      - name: model
        until: 2.1.74
        evidence: observed
        type: string
        choices:
          - sonnet
          - opus
          - haiku
          - opusplan
          - inherit
          - sonnet[1m]
          - { name: "opus[1m]", since: 2.1.32, evidence: observed }
          - { name: best, since: 2.1.31, evidence: observed }
        summary: { en: "A model's alias, or `inherit`.", zh: 模型的别名，或 `inherit`。 }
      - name: model
        since: 2.1.74
        evidence: observed
        type: string
        nonEmpty: true
        summary: { en: "A model's alias or full id, or `inherit`.", zh: 模型的别名、完整 ID，或 `inherit`。 }
      - name: permissionMode
        since: 2.0.44
        evidence: observed
        type: string
        choices:
          - default
          - acceptEdits
          - plan
          - dontAsk
          - bypassPermissions
          - { name: delegate, since: 2.0.70, until: 2.1.47, evidence: observed }
          - { name: auto, since: 2.1.71, evidence: observed }
          - { name: manual, since: 2.1.200, evidence: docs }
        summary: { en: Its permission mode., zh: 它的权限模式。 }
      - name: effort
        since: 2.1.38
        evidence: observed
        type: [string, integer]
        choices:
          - low
          - medium
          - high
          - { name: xhigh, since: 2.1.111, evidence: observed }
          - max
        summary: { en: "Its effort level, in place of the session's.", zh: 它的思考强度，覆盖会话的设置。 }
      - name: maxTurns
        since: 2.1.8
        evidence: observed
        type: integer
        above: 0
        summary: { en: How many turns it may take., zh: 它最多可以执行多少轮。 }
      - name: mcpServers
        since: 2.0.77
        evidence: observed
        type: array
        each: { type: [string, object] }
        summary: { en: "Its MCP servers, by name or defined in place.", zh: 它可用的 MCP 服务器，可以写名称，也可以就地定义。 }
      - name: hooks
        since: 2.0.77
        evidence: observed
        type: object
        each: { type: array }
        summary: { en: "Hooks that run only for this agent, by event.", zh: 只对它生效的 hook，以事件名为键。 }
      - name: skills
        since: 2.1.10
        evidence: observed
        type: array
        each: { type: string }
        summary: { en: Skills to load into its context at the start., zh: 启动时预先载入其上下文的 skill。 }
      - name: memory
        since: 2.1.16
        evidence: observed
        type: string
        choices: [user, project, local]
        summary: { en: Where it keeps notes between sessions., zh: 它的跨会话记忆存放在哪一级。 }
      - name: background
        since: 2.1.47
        evidence: observed
        type: boolean
        summary: { en: Whether it always runs in the background., zh: 是否始终在后台运行。 }
      - name: isolation
        since: 2.1.50
        evidence: observed
        type: string
        choices:
          - worktree
          - { name: remote, since: 2.1.178, evidence: observed }
        summary: { en: Runs it apart from your checkout., zh: 让它在与当前工作目录隔离的环境中运行。 }
      - name: initialPrompt
        since: 2.1.83
        evidence: observed
        type: string
        summary:
          en: The first message, when the session itself runs as this agent.
          zh: 会话本身以该 agent 运行时，自动发出的第一条消息。
      - name: omitClaudeMd
        since: 2.1.271
        evidence: observed
        type: boolean
        summary: { en: Whether it starts without the `CLAUDE.md` files., zh: 启动时是否不加载 `CLAUDE.md`。 }
      - name: autoCompactWindow
        since: 2.1.296
        evidence: observed
        type: integer
        above: 99999
        summary: { en: Its window for automatic compaction. The least is 100000., zh: 它的自动压缩窗口，最小为 100000。 }
      - name: observer
        since: 2.1.200
        evidence: observed
        type: string
        summary: &undocumented { en: Undocumented. Only its type is known., zh: 没有文档说明，只知道其类型。 }
      - name: observerMessage
        since: 2.1.200
        evidence: observed
        type: string
        summary: *undocumented
      - name: observeSubagents
        since: 2.1.218
        evidence: observed
        type: boolean
        summary: *undocumented
options:
  - names: [--agents-file]
    value: { name: file }
    complete: file
    summary:
      en: Read the agents from a JSON or YAML file, in any mode and on any release with `--agents`.
      zh: 从 JSON 或 YAML 文件读取 agent 定义，适用于任何模式，以及任何支持 `--agents` 的版本。
constraints:
  - id: agents-in-safe-mode
    forbids: --safe-mode
    otherwise:
      verdict: misread
      loses: agents
      effect: &dropped
        en: Every agent of `--agents` is silently dropped.
        zh: "`--agents` 中的所有 agent 都会被悄悄丢弃。"
    message:
      en: "`--safe-mode` loads no custom agents."
      zh: "`--safe-mode` 不会加载任何自定义 agent。"
    fix: { en: Leave out one of the two flags., zh: 去掉这两个参数中的一个。 }
  - id: empty-agents
    value: { matches: '[\s\S]' }
    otherwise:
      verdict: accepted
      effect: { en: No agent is defined., zh: 不会定义任何 agent。 }
    message: { en: The value of `--agents` is empty., zh: "`--agents` 的值是空的。" }
  - id: agents-definition
    value: { only: &inline '^\s*([{\["]|(-?[\d.]+|true)\s*$)', is: input }
    otherwise: &faulty
      - { until: 2.1.242, evidence: observed, verdict: misread, loses: agents, effect: *dropped }
      - { when: { any: [--continue, --resume, --safe-mode] }, verdict: misread, loses: agents, effect: *dropped }
      - { verdict: rejected, error: invalid-configuration }
    message:
      en: "`--agents` takes a JSON object of agents by name, each with a `description` and a `prompt`."
      zh: "`--agents` 需要一个以名称为键的 JSON 对象，每个 agent 都要有 `description` 和 `prompt`。"
  - id: agents-file-too-new
    until: 2.1.281
    evidence: observed
    value: { matches: *inline }
    otherwise: *faulty
    message:
      en: A file for `--agents` needs 2.1.281. Earlier releases take only inline JSON.
      zh: 给 `--agents` 传文件需要 2.1.281，更早的版本只接受内联 JSON。
    fix:
      en: Write `--agents "$(cat {value})"`, launch it through cmddict with `--agents-file`, or upgrade.
      zh: 改写为 `--agents "$(cat {value})"`，或通过 cmddict 用 `--agents-file` 启动，或升级版本。
  - id: agents-file-needs-print-mode
    since: 2.1.281
    evidence: observed
    when: { not: { any: [print-mode, --safe-mode] } }
    value: { matches: *inline }
    otherwise: { verdict: rejected, error: file-needs-print }
    message:
      en: A file for `--agents` works only in print mode.
      zh: 只有在 print 模式下才能给 `--agents` 传文件。
    fix:
      en: Add `-p`, write `--agents "$(cat {value})"`, or launch it through cmddict with `--agents-file`.
      zh: 加上 `-p`，或改写为 `--agents "$(cat {value})"`，或通过 cmddict 用 `--agents-file` 启动。
  - id: agents-file
    since: 2.1.281
    evidence: observed
    when: { not: --safe-mode }
    value: { except: *inline, is: file }
    otherwise: { verdict: rejected, error: file-not-found }
    message:
      en: "`{value}` is neither a JSON object nor a file."
      zh: "`{value}` 既不是 JSON 对象，也不是文件。"
  - id: agents-file-definition
    since: 2.1.281
    evidence: observed
    when: { not: --safe-mode }
    value: { except: *inline, from: file, is: input }
    otherwise: { verdict: rejected, error: invalid-configuration }
    message:
      en: "`{value}` must hold a JSON object of agents by name, each with a `description` and a `prompt`."
      zh: "`{value}` 的内容必须是以名称为键的 JSON 对象，每个 agent 都要有 `description` 和 `prompt`。"
errors:
  invalid-configuration:
    since: 2.1.242
    evidence: observed
    prints: "Error: Invalid --agents configuration:"
    summary:
      en: The JSON is malformed or a field is wrong. A line follows for each fault.
      zh: JSON 不合法或字段有误，随后逐行列出每个问题。
  file-needs-print:
    since: 2.1.281
    evidence: observed
    prints: "Error: --agents takes a JSON object, or a file path only with --print (-p)."
    summary: { en: An interactive session was given a path., zh: 给交互式会话传了文件路径。 }
  file-not-found:
    since: 2.1.281
    evidence: observed
    prints: "Error: --agents file not found: {value}"
    summary:
      en: A value that is not JSON is read as a path, and there is no such file.
      zh: 不是 JSON 的值会被当作路径，而该文件不存在。
useCases:
  - en: Try out a subagent's prompt and tools before you save it as a file.
    zh: 在保存成文件之前，先试一试子代理的提示词和工具配置。
  - en: Bring a script's own agents to a repository without changing anything in it.
    zh: 让脚本自带 agent，无需改动目标仓库中的任何文件。
pitfalls:
  - en: Before 2.1.242, one bad field or a slip in the JSON silently drops every agent, and the run goes on without them.
    zh: 在 2.1.242 之前，只要有一个字段不对或 JSON 写错，所有 agent 都会被悄悄丢弃，运行照常继续。
  - en: The docs require only `description`. `prompt` is required too, although from 2.1.281 it may be empty.
    zh: 官方文档说只有 `description` 是必填的；实际上 `prompt` 也必须有，只是从 2.1.281 起可以为空。
  - en: '`tools` must be an array. The form `"Read, Grep"` works only in agent files.'
    zh: '`tools` 必须是数组，`"Read, Grep"` 这种写法只适用于 agent 文件。'
  - en: An agent here silently overrides a project or user agent of the same name, so edits to that file seem to do nothing.
    zh: 这里的 agent 会悄悄覆盖项目级或用户级的同名 agent，看起来就像改了文件却不生效。
  - en: Misspelt fields, unknown tool names and, on current releases, unknown models all pass start-up.
    zh: 拼错的字段名、不存在的工具名，以及（在当前版本上）不存在的模型，都能通过启动检查。
  - en: Before 2.1.74, a full model id in `model` counts as a bad field. Use an alias such as `sonnet` there.
    zh: 在 2.1.74 之前，`model` 写完整的模型 ID 也算字段有误，请改用 `sonnet` 等别名。
  - en: A release ignores a field that is newer than it, so `disallowedTools` or `maxTurns` may limit nothing on an old one.
    zh: 每个版本都会忽略比它新的字段，所以在旧版本上，`disallowedTools` 或 `maxTurns` 可能起不到任何限制作用。
  - en: If you repeat the flag, only the last value counts.
    zh: 重复使用此参数时，只有最后一个值生效。
  - en: The changelog announces it for 2.0.0, but 1.0.126 already has it.
    zh: 更新日志说它在 2.0.0 加入，实际上 1.0.126 就已经有了。
related: [claude --agent, claude agents]
sources:
  - https://code.claude.com/docs/en/sub-agents
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/errors
examples:
  - run: >-
      claude --agents '{"reviewer":{"description":"Reviews each change","prompt":"Look for bugs.","tools":["Read","Grep"],"model":"sonnet"}}'
    summary: { en: Start a session with a read-only reviewer., zh: 启动会话，并带上一个只读的评审 agent。 }
  - run: claude -p --agents ./agents.json "Review my changes"
    summary: { en: Read the definitions from a file., zh: 从文件读取定义。 }
    files: &files
      agents.json: '{"reviewer":{"description":"Reviews each change","prompt":"Look for bugs."}}'
    expect: { 2.1.241: misread, 2.1.280: rejected, 2.1.281: accepted }
  - run: claude --agents ./agents.json
    summary: { en: An interactive session takes no file., zh: 交互式会话不接受文件。 }
    files: *files
    expect: { 2.1.358: rejected }
  - run: claude -p hi --agents '{"reviewer":{"description":"Reviews each change"}}'
    summary: { en: "`prompt` is missing.", zh: 缺少 `prompt`。 }
    expect: { 2.1.241: misread, 2.1.242: rejected }
  - run: claude -p hi --agents '{"reviewer":{"description":"Reviews","prompt":"Look.","model":"claude-opus-4-5"}}'
    summary: { en: A full model id once dropped every agent., zh: 在旧版本上，完整的模型 ID 会让所有 agent 失效。 }
    expect: { 2.1.73: misread, 2.1.74: accepted }
