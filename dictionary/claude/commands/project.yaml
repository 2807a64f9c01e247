# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [project]
since: 2.1.124
evidence: observed
hidden: true
summary:
  en: Look after the data that Claude Code keeps for each project.
  zh: 管理 Claude Code 为各个项目保存的数据。
related: [claude purge]
sources:
  - https://code.claude.com/docs/en/claude-directory
examples:
  - run: claude project purge . --dry-run
