# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--forward-subagent-text]
since: 2.1.211
evidence: observed
summary:
  en: Put what subagents write and think into the stream-json output too.
  zh: 把 subagent 的文本和思考内容也写入 stream-json 输出。
constraints:
  - id: needs-stream-output
    requires: streams-output
    otherwise: { verdict: rejected, error: needs-stream-output }
    message:
      en: "`{token}` needs print mode and `--output-format stream-json`."
      zh: "`{token}` 需要 print 模式和 `--output-format stream-json`。"
    fix:
      en: Add `-p --output-format stream-json --verbose`, or drop the flag.
      zh: 加上 `-p --output-format stream-json --verbose`，或去掉该 flag。
errors:
  needs-stream-output:
    prints: "Error: --forward-subagent-text requires --print and --output-format=stream-json"
examples:
  - run: claude -p "Survey the repo" --output-format stream-json --verbose --forward-subagent-text
  - run: claude -p hi --forward-subagent-text
    expect: { 2.1.358: rejected }
sources:
  - https://code.claude.com/docs/en/cli-reference
