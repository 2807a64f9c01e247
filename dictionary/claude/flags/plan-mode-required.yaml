# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--plan-mode-required]
since: 2.1.16
evidence: observed
hidden: true
summary:
  en: An undocumented switch. Only its name is known.
  zh: 未公开的开关，目前只知道它的名称。
examples:
  - run: claude --plan-mode-required
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
