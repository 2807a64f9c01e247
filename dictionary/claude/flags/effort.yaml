# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--effort]
since: 2.1.38
evidence: observed
value: { name: level }
choices:
  - low
  - medium
  - high
  - { name: xhigh, since: 2.1.111, evidence: observed }
  - max
  - { name: ultracode, since: 2.1.203, evidence: observed }
summary:
  en: Set how hard the model thinks in this session.
  zh: 设置模型在本次会话中的思考强度。
description:
  en: More effort buys deeper reasoning with time and tokens. Which levels work depends on the model. The choice lasts for
    this session only.
  zh: 强度越高，推理越深入，耗时和 token 也越多。可用的级别取决于模型，且只对本次会话有效。
settings:
  - name: effortLevel
    summary:
      en: The level when the flag is absent.
      zh: 未传该 flag 时使用的级别。
environment:
  - name: CLAUDE_CODE_EFFORT_LEVEL
    summary:
      en: Sets the level from the environment.
      zh: 通过环境变量设置级别。
useCases:
  - en: Use `low` for bulk classification, and `high` or more for a hard bug.
    zh: 批量分类用 `low`，排查疑难问题用 `high` 或更高。
pitfalls:
  - en: Newer releases only warn of a level that they do not know, and run at the default.
    zh: 较新的版本遇到不认识的级别只给出警告，然后按默认强度运行。
constraints:
  - id: known-level
    early: true
    value: { except: "^(med|Low|LOW|Medium|MEDIUM|High|HIGH|X[Hh]igh|XHIGH|Max|MAX)$", is: choice }
    otherwise:
      - { until: 2.1.160, evidence: observed, verdict: rejected, error: invalid-value }
      - since: 2.1.160
        evidence: observed
        verdict: misread
        effect:
          en: It warns, and runs at the default effort.
          zh: 它给出警告，然后按默认强度运行。
    message:
      en: '`{token}` does not take "{value}".'
      zh: "`{token}` 不接受“{value}”。"
examples:
  - run: claude -p "Find the race condition" --effort high
  - run: claude -p hi --effort extreme
    expect: { 2.1.145: rejected, 2.1.169: misread }
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/model-config
