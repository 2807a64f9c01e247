# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--include-partial-messages]
since: 1.0.109
evidence: observed
summary:
  en: Stream the reply piece by piece as the model writes it.
  zh: 随模型生成逐段输出回复。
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
    prints: "Error: --include-partial-messages requires --print and --output-format=stream-json"
examples:
  - run: claude -p "Explain the parser" --output-format stream-json --verbose --include-partial-messages
  - run: claude -p hi --include-partial-messages
    expect: { 2.1.358: rejected }
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/headless
