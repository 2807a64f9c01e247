# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/run]
summary:
  en: Start the project's app and use it, to see a change at work.
  zh: 启动并实际操作项目的应用，查看改动的效果。
related: [claude /verify, claude /run-skill-generator]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /run
