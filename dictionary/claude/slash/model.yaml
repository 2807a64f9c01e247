# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/model]
since: 0.2.50..1.0.25
evidence: observed
usage:
  - /model [model]
summary:
  en: Switch the model.
  zh: 切换模型。
useCases:
  - en: Plan with a stronger model, and do routine edits with a cheaper one.
    zh: 用更强的模型做规划，用更便宜的模型做日常修改。
pitfalls:
  - en: The choice becomes the default for new sessions. Press `s` in the picker to change only this one.
    zh: 所选模型会成为新会话的默认值。只想改当前会话，请在选择界面按 `s`。
  - en: The new model has no prompt cache, so the whole conversation is read again.
    zh: 新模型没有提示词缓存，整段对话需要重新读取。
history:
  - release: 2.1.205
    evidence: docs
    note: { en: It works in print mode too., zh: 在 print 模式下也可以使用。 }
related: [claude --model, claude /effort]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /model sonnet
