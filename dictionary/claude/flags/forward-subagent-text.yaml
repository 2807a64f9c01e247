# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--forward-subagent-text]
since: 2.1.198..2.1.231
evidence: observed
summary:
  en: Put what subagents write and think into the stream-json output too.
  zh: 把 subagent 的文本和思考内容也写入 stream-json 输出。
examples:
  - run: claude -p "Survey the repo" --output-format stream-json --verbose --forward-subagent-text
sources:
  - https://code.claude.com/docs/en/cli-reference
