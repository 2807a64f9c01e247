# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--on-branch]
since: 2.1.224
evidence: observed
hidden: true
value: { name: branch }
summary:
  en: An undocumented flag that takes a branch.
  zh: 未公开的 flag，参数是分支名。
constraints:
  - id: needs-cloud
    requires: cloud-session
    otherwise: { verdict: rejected, error: needs-cloud }
    message:
      en: "`{token}` needs `--cloud` or `--environment`."
      zh: "`{token}` 必须与 `--cloud` 或 `--environment` 一起使用。"
errors:
  needs-cloud:
    prints: "Error: --on-branch resumes work on a branch in a cloud session"
examples:
  - run: claude --cloud "Upgrade the test runner" --on-branch main
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
