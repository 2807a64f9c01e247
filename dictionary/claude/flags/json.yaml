# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--json]
since: 0.2.46
until: 0.2.109
evidence: observed
replacedBy: claude --output-format
summary:
  en: Made print mode write JSON, before there was `--output-format`.
  zh: 在有 `--output-format` 之前，用于让 print 模式输出 JSON。
examples:
  - run: claude -p "List the TODOs" --json
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
