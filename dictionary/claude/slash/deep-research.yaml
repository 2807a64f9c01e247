# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/deep-research]
since: 2.1.154
evidence: observed
usage:
  - /deep-research <question>
summary:
  en: Search the web widely, cross-check the sources and write a report with citations.
  zh: 广泛检索网络、交叉核对来源，写出带引用的报告。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /deep-research how do browsers schedule timers?
