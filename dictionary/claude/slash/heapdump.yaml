# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/heapdump]
since: 0.2.9..2.1.73
evidence: changelog
hidden: true
summary:
  en: Write a heap snapshot and a memory report, to diagnose high memory use.
  zh: 写出堆快照和内存报告，用于排查内存占用过高。
pitfalls:
  - en: The snapshot holds your conversation and credentials. Share only the `-diagnostics.json` file.
    zh: 快照中含有你的对话和凭据，只应分享 `-diagnostics.json` 文件。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /heapdump
