# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--max-budget-usd]
since: 2.0.30
evidence: observed
value: { name: amount }
summary:
  en: Stop a print-mode run once it has spent this many dollars.
  zh: print 模式下，花费达到指定的美元金额后停止。
description:
  en: The cost of subagents counts too. At the limit the run stops with the result `error_max_budget_usd`.
  zh: subagent 的费用也计算在内。达到上限时运行停止，结果为 `error_max_budget_usd`。
useCases:
  - en: Bound what a workflow may spend on each pull request.
    zh: 限制工作流在每个 pull request 上的花费。
pitfalls:
  - en: Cost is known only after a request, so a run can end somewhat above the limit.
    zh: 费用要等请求结束才知道，所以实际花费可能略高于上限。
constraints:
  - id: takes-amount
    early: true
    value: { is: number, above: 0 }
    otherwise: { verdict: rejected, error: invalid-value }
    message:
      en: '`{token}` takes a number above 0, not "{value}".'
      zh: "`{token}` 需要大于 0 的数字，而不是“{value}”。"
    fix:
      en: Write the amount with no sign or unit, such as `2.50`. For no limit, leave the flag out.
      zh: 金额不要带符号或单位，例如 `2.50`；不设上限就不要传该 flag。
  - id: needs-print-mode
    requires: print-mode
    otherwise:
      verdict: misread
      effect:
        en: An interactive session starts, and the flag is ignored.
        zh: 会启动交互式会话，该 flag 被忽略。
    message:
      en: "`{token}` works only in print mode."
      zh: "`{token}` 只在 print 模式下生效。"
    fix:
      en: Add `-p`.
      zh: 加上 `-p`。
examples:
  - run: claude -p "Migrate the tests" --max-budget-usd 2.50
  - run: claude -p hi --max-budget-usd 0
    expect: { 2.1.358: rejected }
related: [claude --max-turns]
sources:
  - https://code.claude.com/docs/en/cli-reference
