# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--init]
since: 2.1.9
evidence: observed
hidden: true
summary:
  en: In print mode, run the `Setup` hooks that match `init` first.
  zh: 在 print 模式下，先运行匹配 `init` 的 `Setup` hook。
examples:
  - run: claude -p "Run the tests" --init
related: [claude --init-only, claude --maintenance]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/hooks
