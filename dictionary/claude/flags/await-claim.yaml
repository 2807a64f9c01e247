# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--await-claim]
since: 2.1.281
evidence: observed
hidden: true
summary:
  en: An undocumented switch.
  zh: 未公开的开关。
constraints:
  - id: needs-both-streams
    requires: { all: [streams-input, streams-output] }
    otherwise: { verdict: rejected, error: needs-both-streams }
    message:
      en: "`{token}` needs print mode, with `stream-json` as both the input and the output format."
      zh: "`{token}` 需要 print 模式，且输入和输出格式都是 `stream-json`。"
errors:
  needs-both-streams:
    prints: "Error: --await-claim requires --print with --input-format=stream-json and --output-format=stream-json."
examples:
  - run: cat turns.jsonl | claude -p --input-format stream-json --output-format stream-json --verbose --await-claim
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
