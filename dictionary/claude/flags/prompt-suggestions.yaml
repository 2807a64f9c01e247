# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--prompt-suggestions]
since: 2.1.154
evidence: observed
value: { name: value, arity: optional }
choices: ["true", "false", "1", "0", "yes", "no", "on", "off"]
summary:
  en: After each turn, offer a guess at the next prompt.
  zh: 每轮结束后给出对下一条提示词的预测。
constraints:
  - id: needs-stream-output
    when: { not: { flag: --prompt-suggestions, equals: ["false", "0", no, off] } }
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
    prints: "Error: --prompt-suggestions requires --print and --output-format=stream-json"
examples:
  - run: claude -p "Add a test" --output-format stream-json --verbose --prompt-suggestions
  - run: claude -p hi --prompt-suggestions
    expect: { 2.1.358: rejected }
sources:
  - https://code.claude.com/docs/en/cli-reference
