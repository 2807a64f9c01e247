# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--max-thinking-tokens]
since: 2.0.8
evidence: observed
hidden: true
value: { name: tokens }
summary:
  en: Cap the tokens that the model spends on thinking. It mirrors the Agent SDK's `maxThinkingTokens`.
  zh: 限制模型用于思考的 token 数，对应 Agent SDK 的 `maxThinkingTokens`。
constraints:
  - id: takes-number
    early: true
    value: { except: "^\\s*$|^\\d{1,3}([,_]\\d{3})+$", is: number }
    otherwise:
      - until: 2.1.211
        evidence: observed
        verdict: misread
        effect:
          en: The run starts, without the limit that was meant.
          zh: 运行照常开始，但预期的上限不会生效。
      - { since: 2.1.211, evidence: observed, verdict: rejected, error: invalid-value }
    message:
      en: '`{token}` takes a number, not "{value}".'
      zh: "`{token}` 需要一个数字，而不是“{value}”。"
examples:
  - run: claude -p "Prove the invariant" --max-thinking-tokens 8000
sources:
  - https://code.claude.com/docs/en/agent-sdk/typescript
