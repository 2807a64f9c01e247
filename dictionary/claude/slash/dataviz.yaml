# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/dataviz]
since: 2.1.198
evidence: observed
usage:
  - /dataviz [request]
summary:
  en: Load design guidance for charts and dashboards.
  zh: 载入图表和仪表盘的设计指南。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /dataviz plot weekly sign-ups
