# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--enable-architect, -ea]
until: 0.2.46
evidence: observed
summary:
  en: Gave Claude the `Architect` tool, in the first releases.
  zh: 在最早的几个版本中，用于启用 `Architect` 工具。
examples:
  - run: claude --enable-architect
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
