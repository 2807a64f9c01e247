# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--watch-artifact-no-autoreact]
summary:
  en: An undocumented variant of `--watch-artifact`.
  zh: `--watch-artifact` 的一个未公开变体。
examples:
  - run: claude --watch-artifact-no-autoreact "$ARTIFACT"
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
