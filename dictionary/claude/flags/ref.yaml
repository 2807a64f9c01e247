# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--ref]
since: 2.1.224
evidence: observed
hidden: true
value: { name: ref }
summary:
  en: Name the git ref that a new cloud session checks out.
  zh: 指定新的云端会话要检出的 git ref。
constraints:
  - id: needs-cloud
    requires: cloud-session
    otherwise: { verdict: rejected, error: needs-cloud }
    message:
      en: "`{token}` needs `--cloud` or `--environment`."
      zh: "`{token}` 必须与 `--cloud` 或 `--environment` 一起使用。"
errors:
  needs-cloud:
    prints: "Error: --ref sets the base branch for a cloud session"
examples:
  - run: claude -p "Run the smoke tests" --environment ccpool_abc123 --ref main
related: [claude --environment]
sources:
  - https://code.claude.com/docs/en/cli-reference
