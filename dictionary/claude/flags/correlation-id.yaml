# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--correlation-id]
since: 2.1.224
evidence: observed
hidden: true
value: { name: id }
summary:
  en: An undocumented flag that takes an id.
  zh: 未公开的 flag，参数是一个 ID。
constraints:
  - id: needs-environment
    requires: { any: [--environment, --pool] }
    otherwise: { verdict: rejected, error: needs-environment }
    message:
      en: "`{token}` needs `--environment`."
      zh: "`{token}` 必须与 `--environment` 一起使用。"
errors:
  needs-environment:
    prints: "Error: --correlation-id requires --environment"
examples:
  - run: claude -p "Run the smoke tests" --environment ccpool_abc123 --correlation-id job-17
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
