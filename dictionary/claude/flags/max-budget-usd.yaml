# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--max-budget-usd]
since: 2.0.5..2.0.47
evidence: observed
value: { name: amount }
summary:
  en: Stop a print-mode run once it has spent this many dollars.
  zh: 打印模式下，花费达到指定的美元金额后停止。
description:
  en: The cost of subagents counts too. At the limit the run stops with the result `error_max_budget_usd`.
  zh: subagent 的费用也计算在内。达到上限时运行停止，结果为 `error_max_budget_usd`。
useCases:
  - en: Bound what a workflow may spend on each pull request.
    zh: 限制工作流在每个 pull request 上的花费。
pitfalls:
  - en: Cost is known only after a request, so a run can end somewhat above the limit.
    zh: 费用要等请求结束才知道，所以实际花费可能略高于上限。
examples:
  - run: claude -p "Migrate the tests" --max-budget-usd 2.50
related: [claude --max-turns]
sources:
  - https://code.claude.com/docs/en/cli-reference
