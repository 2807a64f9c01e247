# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--include-hook-events]
since: 2.1.88
evidence: observed
summary:
  en: Report each hook's start, progress and result in the stream-json output.
  zh: 在 stream-json 输出中报告每个 hook 的开始、进度和结果。
constraints:
  - id: needs-stream-output
    requires: streams-output
    otherwise: accepted
    message:
      en: "`{token}` needs print mode and `--output-format stream-json`."
      zh: "`{token}` 需要 print 模式和 `--output-format stream-json`。"
    fix:
      en: Add `-p --output-format stream-json --verbose`, or drop the flag.
      zh: 加上 `-p --output-format stream-json --verbose`，或去掉该 flag。
examples:
  - run: claude -p "Format the code" --output-format stream-json --verbose --include-hook-events
sources:
  - https://code.claude.com/docs/en/cli-reference
