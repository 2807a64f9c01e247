# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/run-skill-generator]
since: 2.1.145
evidence: observed
summary:
  en: Write a skill that tells `/run` and `/verify` how to build and start this project.
  zh: 生成一个 skill，告诉 `/run` 和 `/verify` 如何构建和启动本项目。
related: [claude /run]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /run-skill-generator
