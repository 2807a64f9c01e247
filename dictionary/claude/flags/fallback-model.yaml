# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--fallback-model]
since: 1.0.8..1.0.56
evidence: observed
value: { name: model }
summary:
  en: Name the models to try when the main one is overloaded or unavailable.
  zh: 指定主模型过载或不可用时改用的模型。
settings:
  - name: fallbackModel
    summary:
      en: The models to try when the flag is absent.
      zh: 未传该选项时依次尝试的模型。
examples:
  - run: claude -p "Write the release notes" --model opus --fallback-model sonnet
related: [claude --model]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/model-config
