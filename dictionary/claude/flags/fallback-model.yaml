# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--fallback-model]
since: 1.0.30
evidence: observed
value: { name: model }
summary:
  en: Name the models to try when the main one is overloaded or unavailable.
  zh: 指定主模型过载或不可用时改用的模型。
settings:
  - name: fallbackModel
    summary:
      en: The models to try when the flag is absent.
      zh: 未传该 flag 时依次尝试的模型。
constraints:
  - id: differs-from-model
    until: 2.1.143
    evidence: observed
    forbids: { flag: --fallback-model, sameAs: --model }
    otherwise: { verdict: rejected, error: same-model }
    message:
      en: The fallback model is the same as the main one.
      zh: 备用模型与主模型相同。
    fix:
      en: Name another model, or drop `{token}`.
      zh: 请换一个模型，或去掉 `{token}`。
  - id: needs-print-mode
    until: 2.1.166
    evidence: changelog
    requires: print-mode
    otherwise: accepted
    message:
      en: On this release `{token}` works only in print mode.
      zh: 在该版本中，`{token}` 只在 print 模式下生效。
    fix:
      en: Add `-p`.
      zh: 加上 `-p`。
errors:
  same-model:
    prints: "Error: Fallback model cannot be the same as the main model."
examples:
  - run: claude -p "Write the release notes" --model opus --fallback-model sonnet
  - run: claude -p hi --model sonnet --fallback-model sonnet
    expect: { 2.1.119: rejected, 2.1.358: accepted }
related: [claude --model]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/model-config
