# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--output-format]
since: 0.2.70
evidence: observed
value: { name: format }
choices: [text, json, stream-json]
default: text
summary:
  en: Print the result as text, as one JSON object, or as a stream of JSON events.
  zh: 以文本、单个 JSON 对象或 JSON 事件流的形式输出结果。
description:
  en: "`text` prints the final reply. `json` prints one object when the run ends, with the reply in `result`, and
    `session_id`, `is_error` and the cost beside it. `stream-json` prints a line of JSON for each event as it happens,
    and ends with that same object."
  zh: "`text` 输出最终回复。`json` 在运行结束时输出一个对象，回复在 `result` 中，另有 `session_id`、`is_error` 和费用。`stream-json` 每发生一个事件就输出一行
    JSON，最后一行就是上述对象。"
combinations:
  - with: claude --verbose
    note:
      en: "`stream-json` needs it. With `json` it turns the output into an array of all messages."
      zh: "`stream-json` 必须配合它使用；与 `json` 同用时，输出会变成包含全部消息的数组。"
  - with: claude --include-partial-messages
    note:
      en: Adds the reply to the stream piece by piece.
      zh: 把回复逐段加入输出流。
useCases:
  - en: Read the reply, the cost and the session id with `jq`.
    zh: 用 `jq` 读取回复、费用和会话 ID。
  - en: Show the progress of a long run in a CI log.
    zh: 在 CI 日志中显示长任务的进度。
pitfalls:
  - en: "`json` wraps the reply and does not make the reply JSON. That is the job of `--json-schema`."
    zh: "`json` 只是把回复包在 JSON 里，并不会让回复本身变成 JSON；那是 `--json-schema` 的作用。"
  - en: Test `is_error`. An API error can arrive with `subtype` set to `success`.
    zh: 请检查 `is_error`：API 出错时 `subtype` 也可能是 `success`。
constraints:
  - id: stream-needs-verbose
    since: 0.2.118
    evidence: observed
    when: streams-output
    requires:
      any:
        - --verbose
        - { setting: verbose }
        - { flag: --settings, matches: '"verbose"\s*:\s*true|"viewMode"\s*:\s*"verbose"' }
    otherwise: { verdict: rejected, error: needs-verbose }
    message:
      en: "`--output-format stream-json` needs `--verbose`."
      zh: "`--output-format stream-json` 需要配合 `--verbose`。"
    fix:
      en: Add `--verbose`.
      zh: 加上 `--verbose`。
  - id: needs-print-mode
    when: { flag: --output-format, equals: [json, stream-json] }
    requires: print-mode
    otherwise:
      verdict: misread
      effect:
        en: An interactive session starts, and the flag is ignored.
        zh: 会启动交互式会话，该 flag 被忽略。
    message:
      en: "`{token}` works only in print mode."
      zh: "`{token}` 只在 print 模式下生效。"
    fix:
      en: Add `-p`.
      zh: 加上 `-p`。
errors:
  needs-verbose:
    prints: "Error: When using --print, --output-format=stream-json requires --verbose"
examples:
  - run: claude -p "List the TODOs" --output-format json
  - run: claude -p hi --output-format stream-json
    expect: { 1.0.128: rejected, 2.1.358: rejected }
  - run: claude "List the TODOs" --output-format json
    expect: { 2.1.358: misread }
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/headless
