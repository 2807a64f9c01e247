# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--ide]
since: 1.0.35
evidence: observed
summary:
  en: Connect to your IDE at start-up, if just one is running.
  zh: 启动时连接 IDE，前提是恰好只有一个可用。
examples:
  - run: claude --ide
sources:
  - https://code.claude.com/docs/en/cli-reference
