# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--thinking]
since: 2.1.47
evidence: observed
hidden: true
value: { name: mode }
choices: [enabled, adaptive, disabled]
summary:
  en: Turn extended thinking on or off, or leave it to the model. It mirrors the Agent SDK's `thinking`.
  zh: 开启或关闭扩展思考，或交由模型决定，对应 Agent SDK 的 `thinking`。
examples:
  - run: claude -p "Name this function" --thinking disabled
sources:
  - https://code.claude.com/docs/en/agent-sdk/typescript
