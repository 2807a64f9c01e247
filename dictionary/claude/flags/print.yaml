# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--print, -p]
plugin: cmddict-plugin-print
summary:
  en: Answer one prompt, print the result and exit.
  zh: 回答一条提示词，打印结果后退出。
description:
  en: |
    This is print mode, the way to use Claude Code from scripts and CI. The prompt is an argument, piped input or both.
    The flag itself takes no value. Output that does not go to a terminal turns print mode on as well.

    A fault in the line is reported on stderr before the run. A failure during the run, such as a missing login, is
    printed on stdout as the result.
  zh: |
    即 print 模式，用于在脚本和 CI 中调用 Claude Code。提示词可以来自参数或管道输入，也可以两者兼有；此参数本身不带值。只要输出不是终端，同样会进入
    print 模式。

    命令行本身的错误会在运行前写到 stderr；运行中的失败（例如没有登录）则作为结果写到 stdout。
usage:
  - claude -p [flags] PROMPT
  - COMMAND | claude -p [flags] [PROMPT]
combinations:
  - with: claude --output-format
    note:
      en: "`json` prints one result object, or an array of all messages beside `--verbose`. `stream-json` prints a message a line, and needs `--verbose` or the `verbose` setting."
      zh: "`json` 打印一个结果对象，加上 `--verbose` 则打印包含全部消息的数组。`stream-json` 每行打印一条消息，需要 `--verbose` 或 `verbose` 设置。"
  - with: claude --json-schema
    note: { en: Makes the answer JSON of a shape that you choose., zh: 让回答成为符合指定结构的 JSON。 }
  - with: claude --bare
    note:
      en: Skips the machine's hooks, plugins, MCP servers and `CLAUDE.md`, so that a script behaves the same everywhere.
      zh: 跳过本机的 hook、插件、MCP 服务器和 `CLAUDE.md`，让脚本在不同机器上表现一致。
  - with: claude --allowedTools
    note:
      en: Approves tools beforehand, since nobody is there to answer a permission prompt.
      zh: 预先批准工具，因为运行时没有人来回应权限确认。
output:
  type: object
  summary:
    en: The result that `--output-format json` prints. It is also the last message of `stream-json`.
    zh: "`--output-format json` 打印的结果对象，也是 `stream-json` 的最后一条消息。"
  fields:
    - name: type
      type: string
      required: true
      choices: [result]
      summary: { en: The kind of message., zh: 消息的类型。 }
    - name: subtype
      type: string
      required: true
      summary: { en: How the run ended., zh: 运行是如何结束的。 }
      choices:
        - name: success
          summary: { en: The run reached its end. Check `is_error` too., zh: 运行到了结尾，但还要检查 `is_error`。 }
        - name: error_max_turns
          summary: { en: It hit `--max-turns`., zh: 达到了 `--max-turns` 的上限。 }
        - name: error_max_budget_usd
          summary: { en: It hit `--max-budget-usd`., zh: 达到了 `--max-budget-usd` 的上限。 }
        - name: error_max_structured_output_retries
          since: 2.0.45
          evidence: observed
          summary: { en: No attempt matched `--json-schema`., zh: 每次尝试都不符合 `--json-schema`。 }
        - name: error_during_execution
          summary: { en: Something else broke off the run., zh: 运行因其他原因中断。 }
    - name: is_error
      type: boolean
      required: true
      summary: { en: Whether the run failed., zh: 运行是否失败。 }
    - name: result
      type: string
      appears: { en: When `subtype` is `success`., zh: "`subtype` 为 `success` 时。" }
      summary: { en: "The answer, or the text of an API error.", zh: 回答的内容，或 API 错误的文本。 }
    - name: structured_output
      since: 2.0.45
      evidence: observed
      appears: { en: "With `--json-schema`, if the model delivered.", zh: 使用了 `--json-schema` 且模型给出了结果时。 }
      summary: { en: The value that matches the schema., zh: 符合 schema 的值。 }
    - name: errors
      type: array
      each: { type: string }
      appears: { en: When `subtype` names an error., zh: "`subtype` 为某种错误时。" }
      summary: { en: What went wrong., zh: 出错的原因。 }
    - name: session_id
      type: string
      summary: { en: The id that `--resume` takes., zh: 会话 ID，供 `--resume` 使用。 }
    - name: num_turns
      type: integer
      summary: { en: How many turns the run took., zh: 运行了多少轮。 }
    - name: duration_ms
      type: number
      summary: { en: "How long the run took, in milliseconds.", zh: 运行耗时，单位为毫秒。 }
    - name: total_cost_usd
      type: number
      summary: { en: "An estimate of the cost, in US dollars.", zh: 估算的费用，单位为美元。 }
    - name: usage
      type: object
      summary: { en: The tokens that were used., zh: token 用量。 }
    - name: permission_denials
      type: array
      summary: { en: The tool calls that were refused., zh: 被拒绝的工具调用。 }
environment:
  - name: CLAUDE_CODE_PRINT_BG_WAIT_CEILING_MS
    since: 2.1.182
    evidence: docs
    summary:
      en: How long to wait for background subagents after the last turn. The default is ten minutes, and `0` is no limit.
      zh: 最后一轮结束后等待后台子代理的时长。默认十分钟，`0` 表示不限。
exits:
  - code: 0
    summary: { en: The run reached its end., zh: 运行正常结束。 }
  - code: 1
    summary:
      en: The line was refused, or the run failed, as it does on an API error or with no login.
      zh: 命令行被拒绝，或运行失败，例如 API 报错或没有登录。
  - code: 143
    summary: { en: SIGTERM ended the run. No result is printed., zh: 运行被 SIGTERM 终止，不会打印结果。 }
useCases:
  - en: Pipe a log or a diff through Claude, as through any other filter.
    zh: 像使用其他命令行过滤器一样，把日志或 diff 通过管道交给 Claude。
  - en: Run a review or a fix in CI, and branch on the exit code.
    zh: 在 CI 中执行评审或修复，并按退出码决定后续步骤。
pitfalls:
  - en: A flag that takes a list, such as `--allowedTools` or `--add-dir`, swallows a prompt that follows it. Put the prompt first, or `--` before it.
    zh: "`--allowedTools`、`--add-dir` 这类接受多个值的参数会吞掉紧随其后的提示词。请把提示词放在前面，或在它之前加 `--`。"
  - en: Only the first argument is the prompt, and the others are dropped. Quote it.
    zh: 只有第一个位置参数是提示词，其余的会被丢弃，所以要给提示词加引号。
  - en: "After `-p`, the name of a subcommand is a prompt: `claude -p mcp list` asks the model about \"mcp\"."
    zh: 写在 `-p` 之后的子命令名会被当作提示词：`claude -p mcp list` 会把“mcp”发给模型。
  - en: "An API error or a missing login gives `subtype: success` with `is_error: true`. Test `is_error` or the exit code."
    zh: "API 报错或没有登录时，结果是 `subtype: success` 加 `is_error: true`。请检查 `is_error` 或退出码。"
  - en: There is no trust dialog. The folder's hooks and MCP servers run even if you have never trusted it, unless you add `--bare`.
    zh: print 模式没有信任确认。即使你从未信任过该目录，其中的 hook 和 MCP 服务器也会运行，除非加上 `--bare`。
  - en: A slash command that the release lacks exits 0. From 2.1.274 it is sent to the model as text.
    zh: 调用该版本没有的斜杠命令时，退出码仍是 0。从 2.1.274 起，它会被当作普通文本发给模型。
  - en: Piped input is limited to 10 MB. Put more than that in a file, and name the file in the prompt.
    zh: 管道输入最多 10 MB。更大的内容请存成文件，并在提示词中给出路径。
history:
  - release: 1.0.21
    evidence: observed
    note:
      en: Output that is not a terminal turns print mode on by itself.
      zh: 输出不是终端时会自动进入 print 模式。
  - release: 2.1.274
    evidence: observed
    breaking: true
    note:
      en: An unknown slash command goes to the model. Until then it ended the run without a request.
      zh: 未知的斜杠命令会被发给模型；此前它会直接结束运行，不发出请求。
related: [claude --json-schema, claude --agents]
sources:
  - https://code.claude.com/docs/en/headless
  - https://code.claude.com/docs/en/cli-reference
examples:
  - run: claude -p "What does src/cache.ts do?"
  - run: git diff | claude -p "Write a commit message for this"
    summary: { en: Give piped input together with a prompt., zh: 同时提供管道输入和提示词。 }
  - run: claude -p "List the open TODOs" --output-format json | jq -r .result
    summary: { en: Take the answer from the result object., zh: 从结果对象中取出回答。 }
  - run: claude -p
    summary: { en: A prompt is required., zh: 必须提供提示词。 }
    expect: { 2.1.358: rejected }
