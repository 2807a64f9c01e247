# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--plan-mode-instructions]
since: 2.1.118
evidence: observed
hidden: true
value: { name: instructions }
summary:
  en: Give plan mode a workflow of your own. It mirrors the Agent SDK's `planModeInstructions`.
  zh: 为 plan 模式指定自定义流程，对应 Agent SDK 的 `planModeInstructions`。
constraints:
  - id: needs-print-mode
    requires: print-mode
    otherwise: { verdict: rejected, error: needs-print }
    message:
      en: "`{token}` works only in print mode."
      zh: "`{token}` 只在 print 模式下生效。"
    fix:
      en: Add `-p`.
      zh: 加上 `-p`。
errors:
  needs-print:
    prints: "Error: --plan-mode-instructions only works with --print."
examples:
  - run: claude -p "Add caching" --permission-mode plan --plan-mode-instructions "List the risks first."
sources:
  - https://code.claude.com/docs/en/agent-sdk/typescript
