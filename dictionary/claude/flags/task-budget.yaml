# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--task-budget]
since: 2.1.84
evidence: observed
hidden: true
value: { name: tokens }
summary:
  en: Tell the model how many tokens the task may take. It mirrors the Agent SDK's `taskBudget`.
  zh: 告诉模型这项任务可用的 token 数，对应 Agent SDK 的 `taskBudget`。
constraints:
  - id: takes-number
    early: true
    value: { except: "^[1-9]\\d{0,2}([,_]\\d{3})+$", is: integer, above: 0 }
    otherwise: { verdict: rejected, error: invalid-value }
    message:
      en: '`{token}` takes a whole number above 0, not "{value}".'
      zh: "`{token}` 需要大于 0 的整数，而不是“{value}”。"
examples:
  - run: claude -p "Refactor the parser" --task-budget 100000
sources:
  - https://code.claude.com/docs/en/agent-sdk/typescript
