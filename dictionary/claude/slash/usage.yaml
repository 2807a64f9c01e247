# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/usage]
since: 2.0.0
evidence: changelog
summary:
  en: Show this session's cost, your plan's limits and your activity.
  zh: 显示当前会话的花费、套餐限额和使用情况。
useCases:
  - en: See how close you are to a limit, and what uses it up.
    zh: 查看离限额还有多远，以及用量花在了哪里。
pitfalls:
  - en: The cost is an estimate, and may differ from your bill.
    zh: 花费只是估算，可能与账单不同。
history:
  - release: 2.1.118
    evidence: changelog
    note: { en: It takes in `/cost` and `/stats`., zh: 合并了 `/cost` 和 `/stats`。 }
related: [claude /cost, claude /stats, claude /usage-credits]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /usage
