# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--forward-home-settings]
since: 2.1.246
evidence: observed
hidden: true
value: { name: boolean }
choices: ["true", "false", "1", "0"]
summary:
  en: An undocumented flag that takes true or false.
  zh: 未公开的 flag，参数是 true 或 false。
constraints:
  - id: needs-cloud
    requires: cloud-session
    otherwise: { verdict: rejected, error: needs-cloud }
    message:
      en: "`{token}` needs `--cloud` or `--environment`."
      zh: "`{token}` 必须与 `--cloud` 或 `--environment` 一起使用。"
errors:
  needs-cloud:
    prints: "Error: --forward-home-settings says whether this machine's settings go into a cloud session"
examples:
  - run: claude --cloud "Upgrade the test runner" --forward-home-settings false
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
