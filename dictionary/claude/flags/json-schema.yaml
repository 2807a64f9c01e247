# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--json-schema]
since: 2.0.45
evidence: observed
plugin: cmddict-plugin-print
value: { name: schema }
summary:
  en: Return JSON that matches a schema when the run ends.
  zh: 运行结束后返回符合 schema 的 JSON。
description:
  en: |
    Claude does its work as usual, then hands in the answer by calling a tool named `StructuredOutput`, whose input
    schema is yours. An answer that does not match is sent back for another try. With `--output-format json`, the value
    is in `structured_output`, beside the session id and the usage.

    The schema is inline JSON, in draft-07, with an object at its root. Basic types, `enum`, `const`, `required`, nested
    objects and `$ref` all work. It is checked strictly: an unknown keyword such as `x-note` or `prefixItems`, a `$ref`
    that leads nowhere, and a `$schema` other than `http://json-schema.org/draft-07/schema#` each make it invalid.

    No setting or environment variable does the same, and no flag is documented to conflict with it. In the Agent SDK it
    is `outputFormat` (TypeScript) or `output_format` (Python), set to `{ type: "json_schema", schema }`.
  zh: |
    Claude 照常完成任务，然后调用名为 `StructuredOutput` 的工具提交答案，该工具的输入 schema 就是你给的
    schema。不符合的答案会被退回重试。配合 `--output-format json` 时，结果位于 `structured_output` 字段，同时还有会话 ID 和用量等信息。

    schema 必须是内联的 JSON，采用 draft-07，根节点为对象。基本类型、`enum`、`const`、`required`、嵌套对象和 `$ref`
    都可以使用。检查很严格：出现 `x-note`、`prefixItems` 等未知关键字，`$ref` 指向不存在的位置，或 `$schema` 不是
    `http://json-schema.org/draft-07/schema#`，都会被判为无效。

    没有与之等价的设置或环境变量，官方文档也没有列出与它互斥的参数。在 Agent SDK 中，对应的选项是 `outputFormat`（TypeScript）或
    `output_format`（Python），取值为 `{ type: "json_schema", schema }`。
combinations:
  - with: claude --print
    note:
      en: Print mode is required. Piped output counts as print mode even without `-p`.
      zh: 必须处于 print 模式。输出接了管道时，即使不写 `-p` 也算。
  - with: claude --output-format
    note:
      en: With `json`, read the value from `structured_output`.
      zh: 取值为 `json` 时，从 `structured_output` 字段读取结果。
  - with: claude --bare
    note:
      en: Keeps the machine's hooks, plugins, MCP servers and `CLAUDE.md` out, so that results agree between machines.
      zh: 排除本机的 hook、插件、MCP 服务器和 `CLAUDE.md`，使不同机器上的结果一致。
  - with: claude --allowedTools
    note:
      en: No conflict. The tools do the work, and the schema shapes only the final answer.
      zh: 互不冲突：工具负责完成任务，schema 只约束最终的答案。
input:
  type: object
  summary: { en: A JSON Schema., zh: 一份 JSON Schema。 }
  fields:
    - name: type
      choices: [object]
      summary: { en: The answer is always an object., zh: 答案总是一个对象。 }
output:
  type: object
  summary:
    en: The fields of the `--output-format json` result that concern the schema.
    zh: "`--output-format json` 的结果中与 schema 有关的字段。"
  fields:
    - name: structured_output
      appears: { en: When the model handed in a matching answer., zh: 模型提交了符合 schema 的答案时。 }
      summary: { en: The validated value., zh: 通过校验的值。 }
    - name: subtype
      type: string
      required: true
      summary:
        en: "`success`, even with no `structured_output`; `error_max_structured_output_retries` when no try matched; or another error of `--print`."
        zh: "`success`（即使没有 `structured_output`）；每次尝试都不符合时为 `error_max_structured_output_retries`；也可能是 `--print` 的其他错误。"
    - name: is_error
      type: boolean
      required: true
      summary:
        en: It is `true` after an API error or with no login, although `subtype` is then `success`.
        zh: API 报错或没有登录时为 `true`，而此时 `subtype` 仍是 `success`。
    - name: errors
      type: array
      each: { type: string }
      appears: { en: When the tries ran out., zh: 重试次数用完时。 }
      summary:
        en: Why no answer was accepted.
        zh: 没有答案被接受的原因。
options:
  - names: [--schema-file]
    value: { name: file }
    complete: file
    summary:
      en: Read the schema from a JSON or YAML file, and turn a 2020-12 one into draft-07.
      zh: 从 JSON 或 YAML 文件读取 schema，并把 2020-12 转换为 draft-07。
    description:
      en: It takes what Zod and Pydantic write. Where draft-07 cannot say the same, it stops and names the keyword in the way.
      zh: 可以直接使用 Zod 和 Pydantic 生成的 schema。遇到 draft-07 无法等价表达的内容时会停下，并指出是哪个关键字。
  - names: [--assert-formats]
    summary:
      en: Fail, and not just warn, when the output breaks a `format` of the schema.
      zh: 输出不符合 schema 里的 `format` 时直接失败，而不只是警告。
constraints:
  - id: needs-print-mode
    requires: print-mode
    otherwise:
      verdict: misread
      loses: schema
      effect:
        en: An interactive session starts, and the schema is ignored.
        zh: 会启动交互式会话，schema 被忽略。
    message:
      en: "`--json-schema` works only in print mode."
      zh: "`--json-schema` 只在 print 模式下生效。"
    fix: { en: Add `-p`., zh: 加上 `-p`。 }
  - id: empty-schema
    when: print-mode
    value: { matches: '[\s\S]' }
    otherwise:
      verdict: misread
      loses: schema
      effect: &dropped
        en: The schema is silently dropped, and the answer is plain text.
        zh: schema 会被悄悄丢弃，得到的回答是普通文本。
    message:
      en: The schema is empty.
      zh: schema 是空的。
  - id: schema-is-json
    when: print-mode
    value: { is: json }
    otherwise:
      - since: 2.1.7
        until: 2.1.179
        evidence: observed
        verdict: misread
        loses: prompt
        effect:
          en: The run exits 0 at once, with no output and no error.
          zh: 命令会立即以 0 退出，既没有输出也不报错。
      - { since: 2.1.179, evidence: observed, verdict: rejected, error: not-json }
      - verdict: rejected
        effect: { en: It crashes with a stack trace., zh: 程序会崩溃并打印调用栈。 }
    message:
      en: "`--json-schema` takes the schema itself as JSON, never a path."
      zh: "`--json-schema` 需要 JSON 形式的 schema 本身，不接受文件路径。"
    fix:
      en: Put the JSON in single quotes. For a file, write `--json-schema "$(cat schema.json)"`, or launch it through cmddict with `--schema-file`.
      zh: 用单引号把 JSON 括起来。如果 schema 在文件里，写成 `--json-schema "$(cat schema.json)"`，或通过 cmddict 用 `--schema-file` 启动。
  - id: schema-is-object
    when: print-mode
    value: { is: json-object }
    otherwise:
      - until: 2.1.179
        evidence: observed
        verdict: misread
        loses: schema
        effect:
          en: No error is printed, and no schema is enforced.
          zh: 不会报错，也不会按任何 schema 校验。
      - { since: 2.1.179, evidence: observed, verdict: rejected, error: not-object }
    message:
      en: The schema must be a JSON object.
      zh: schema 必须是 JSON 对象。
  - id: valid-schema
    when: print-mode
    value: { is: json-schema }
    otherwise:
      - until: 2.1.205
        evidence: observed
        verdict: misread
        loses: schema
        effect: *dropped
      - { since: 2.1.205, evidence: observed, verdict: rejected, error: invalid-schema }
    message:
      en: The schema must be strict JSON Schema draft-07.
      zh: schema 必须严格符合 JSON Schema draft-07。
  - id: schema-format
    until: 2.1.205
    evidence: observed
    when: print-mode
    value: { without: format }
    otherwise: { verdict: misread, loses: schema, effect: *dropped }
    message:
      en: A schema that uses `format` needs 2.1.205.
      zh: 使用了 `format` 的 schema 需要 2.1.205。
    fix:
      en: Remove `format`, which is never enforced, or upgrade.
      zh: 去掉 `format`（它从不会被强制校验），或升级版本。
  - id: schema-root
    when: print-mode
    value: { is: input }
    otherwise:
      verdict: accepted
      effect:
        en: The run starts, but yields no structured output.
        zh: 可以启动，但得不到结构化输出。
    message:
      en: The root of the schema must describe an object.
      zh: schema 的根节点必须描述一个对象。
    fix:
      en: Make the value a property of an object.
      zh: 把这个值改成某个对象的属性。
  - id: schema-tool-denied
    when: print-mode
    forbids: { flag: --disallowedTools, matches: '(^|[\s,])StructuredOutput($|[\s,])' }
    otherwise:
      verdict: accepted
      effect:
        en: The model's answer is refused, and the run exits 0 with plain text.
        zh: 模型提交的答案会被拒绝，最终以 0 退出，只得到普通文本。
    message:
      en: The model hands in its answer through `StructuredOutput`, which this line denies.
      zh: 模型要通过 `StructuredOutput` 提交答案，而这条命令禁用了它。
errors:
  not-json:
    since: 2.1.179
    evidence: observed
    prints: "Error: --json-schema is not valid JSON"
  not-object:
    since: 2.1.179
    evidence: observed
    prints: "Error: --json-schema must be a JSON object"
  invalid-schema:
    since: 2.1.205
    evidence: observed
    prints: "Error: --json-schema is not a valid JSON Schema"
    summary: { en: The validator's own finding follows., zh: 后面跟着校验器给出的具体原因。 }
environment:
  - name: MAX_STRUCTURED_OUTPUT_RETRIES
    summary:
      en: How many invalid answers end the run. The default is 5.
      zh: 答案不合格多少次之后结束运行，默认为 5。
exits:
  - code: 0
    summary:
      en: The run reached its end, with or without `structured_output`.
      zh: 运行正常结束，但不一定有 `structured_output`。
  - code: 1
    summary:
      en: The schema was refused, the tries ran out, the API failed or there is no login.
      zh: schema 被拒绝、重试次数用完、API 报错或没有登录。
useCases:
  - en: Extract names, fields or a classification, and hand them to the next tool through `jq .structured_output`.
    zh: 提取名称、字段或分类结果，再通过 `jq .structured_output` 交给下游工具。
  - en: Get a typed verdict in CI, with `--bare` so that every runner behaves alike.
    zh: 在 CI 中得到结构固定的结论，并加上 `--bare` 让每台机器的行为一致。
pitfalls:
  - en: If the model never calls the tool, the result is `success` with no `structured_output`, and the exit code is 0. Test for the field, and treat its absence as a failure.
    zh: 如果模型始终没有调用该工具，结果仍是 `success`，退出码为 0，只是没有 `structured_output`。请检查该字段，缺失就按失败处理。
  - en: From 2.0.70 to 2.1.142 such a model is instead asked again without end, unless `--max-turns` or `--max-budget-usd` stops it. Later releases give up.
    zh: 遇到这种情况，2.0.70 到 2.1.142 会无休止地重复请求模型，除非有 `--max-turns` 或 `--max-budget-usd` 限制；之后的版本会自行放弃。
  - en: Before 2.1.205 an invalid schema, or any use of `format`, is dropped without a word. No error does not mean structured output.
    zh: 在 2.1.205 之前，无效的 schema 或任何用到 `format` 的 schema 都会被悄悄丢弃。没有报错不代表得到了结构化输出。
  - en: "`format` is only an annotation. `\"format\": \"email\"` lets any string through, so check such values yourself."
    zh: "`format` 只是注解。`\"format\": \"email\"` 不会拦下任何字符串，这类值需要自己校验。"
  - en: Generators such as Zod may write a `$schema` for 2020-12, which is refused. Ask them for draft-07, or delete the key.
    zh: Zod 等生成器可能会写出 2020-12 的 `$schema`，这会被拒绝。请让它们生成 draft-07，或删掉这个键。
  - en: A schema whose root is not an object passes start-up and yields no output. Wrap an array in an object.
    zh: 根节点不是对象的 schema 能通过启动检查，却得不到输出。请把数组包在一个对象里。
  - en: The tries run out when the schema is too complex, the task is vague, or a fallback model withdraws a finished answer. `errors` tells which. 2.0.45 exits 0 even then.
    zh: schema 过于复杂、任务含糊，或回退模型撤回了已完成的答案，都可能耗尽重试次数，具体原因见 `errors`。2.0.45 在这种情况下仍以 0 退出。
history:
  - release: 2.1.187
    evidence: observed
    breaking: true
    note:
      en: Text output is the JSON itself. Until then it was the model's prose.
      zh: 文本格式的输出改为 JSON 本身；此前输出的是模型的文字回答。
related: [claude --print]
sources:
  - https://code.claude.com/docs/en/headless
  - https://code.claude.com/docs/en/agent-sdk/structured-outputs
examples:
  - run: >-
      claude -p "Name the exported functions of src/auth.ts" --output-format json
      --json-schema '{"type":"object","properties":{"names":{"type":"array","items":{"type":"string"}}},"required":["names"]}'
      | jq .structured_output
    expect: { 2.0.44: rejected, 2.0.45: accepted, 2.1.358: accepted }
  - run: claude -p "Who wrote this?" --json-schema '{"type":"object","properties":{"mail":{"type":"string","format":"email"}}}'
    summary: { en: "`format` once cost you the whole schema.", zh: 在旧版本上，`format` 会让整个 schema 失效。 }
    expect: { 2.1.204: misread, 2.1.205: accepted }
  - run: claude -p hi --json-schema '{"type":"objekt"}'
    summary: { en: "An invalid schema was dropped, and is now refused.", zh: 无效的 schema 过去被丢弃，现在会被拒绝。 }
    expect: { 2.1.204: misread, 2.1.205: rejected }
  - run: claude -p hi --json-schema schema.json
    summary: { en: A path is not read., zh: 不会读取文件路径。 }
    expect: { 2.1.358: rejected }
  - run: claude hi --json-schema '{"type":"object"}'
    summary: { en: On a terminal it needs `-p`., zh: 在终端里需要加 `-p`。 }
    expect: { 2.1.358: misread }
