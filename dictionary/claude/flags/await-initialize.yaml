# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--await-initialize]
since: 2.1.261
evidence: observed
hidden: true
summary:
  en: An undocumented switch. Only its name is known.
  zh: 未公开的开关，目前只知道它的名称。
constraints:
  - id: needs-stream-input
    requires: streams-input
    otherwise: { verdict: rejected, error: needs-stream-input }
    message:
      en: "`{token}` needs `--input-format stream-json`."
      zh: "`{token}` 必须与 `--input-format stream-json` 一起使用。"
errors:
  needs-stream-input:
    prints: "Error: --await-initialize requires --input-format=stream-json."
examples:
  - run: cat turns.jsonl | claude -p --input-format stream-json --output-format stream-json --verbose --await-initialize
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
