# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/team-onboarding]
since: 2.1.101
evidence: changelog
summary:
  en: Write a starter guide for teammates from your last 30 days of use.
  zh: 根据你最近 30 天的使用情况，为同事生成上手指南。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /team-onboarding
