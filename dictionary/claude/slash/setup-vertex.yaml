# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/setup-vertex]
since: 0.2.9..2.1.111
evidence: changelog
hidden: true
terminalOnly: true
summary:
  en: Set up credentials, project, region and models for Google Cloud's Agent Platform.
  zh: 配置 Google Cloud Agent Platform 的凭据、项目、区域和模型。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /setup-vertex
