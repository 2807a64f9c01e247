# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--max-thinking-tokens]
since: 2.0.5..2.0.47
evidence: observed
hidden: true
value: { name: tokens }
summary:
  en: Cap the tokens that the model spends on thinking. It mirrors the Agent SDK's `maxThinkingTokens`.
  zh: 限制模型用于思考的 token 数，对应 Agent SDK 的 `maxThinkingTokens`。
examples:
  - run: claude -p "Prove the invariant" --max-thinking-tokens 8000
sources:
  - https://code.claude.com/docs/en/agent-sdk/typescript
