# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--watch-artifact-no-autoreact]
since: 2.1.233
evidence: observed
hidden: true
value: { name: artifact }
summary:
  en: An undocumented variant of `--watch-artifact`.
  zh: 未公开的 flag，是 `--watch-artifact` 的变体。
examples:
  - run: claude --watch-artifact-no-autoreact "$ARTIFACT"
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
