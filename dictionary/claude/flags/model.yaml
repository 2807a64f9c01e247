# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--model]
since: 1.0.0
evidence: observed
value: { name: model }
summary:
  en: Choose the session's model, by alias or by full name.
  zh: 用别名或完整名称指定本次会话的模型。
description:
  en: An alias such as `sonnet`, `opus` or `haiku` stands for a current model of that family, and moves as Claude Code is
    updated. A full name stays put.
  zh: "`sonnet`、`opus`、`haiku` 等别名指向该系列的当前模型，会随 Claude Code 更新而变化；完整名称则固定不变。"
combinations:
  - with: claude --fallback-model
    note:
      en: Names what to use while this model is unavailable.
      zh: 指定该模型不可用时的备用模型。
settings:
  - name: model
    summary:
      en: The model when neither the flag nor the variable names one.
      zh: flag 和环境变量都未指定时使用的模型。
environment:
  - name: ANTHROPIC_MODEL
    summary:
      en: The model when the flag is absent.
      zh: 未传该 flag 时使用的模型。
useCases:
  - en: Pin a full name in CI, so that results do not shift with an update.
    zh: 在 CI 中固定完整名称，避免结果随更新而变化。
pitfalls:
  - en: A wrong name passes start-up and fails at the first request.
    zh: 名称写错也能通过启动检查，直到第一次请求才会失败。
  - en: There is no `-m`.
    zh: 没有 `-m` 这个短 flag。
examples:
  - run: claude --model sonnet
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/model-config
