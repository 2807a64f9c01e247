# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--on-branch]
since: 2.1.198..2.1.231
evidence: observed
hidden: true
value: { name: branch }
summary:
  en: An undocumented flag that takes a branch.
  zh: 未公开的选项，参数是分支名。
examples:
  - run: claude --on-branch main
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
