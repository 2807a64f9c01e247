# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--maintenance]
since: 2.1.10
evidence: observed
hidden: true
summary:
  en: In print mode, run the `Setup` hooks that match `maintenance` first.
  zh: 在 print 模式下，先运行匹配 `maintenance` 的 `Setup` hook。
examples:
  - run: claude -p "Update the lockfile" --maintenance
related: [claude --init]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/hooks
