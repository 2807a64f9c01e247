# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude mcp
names: [reset-project-choices]
since: 0.2.50
evidence: observed
summary:
  en: Forget which servers of `.mcp.json` you approved or declined in this project.
  zh: 清除你在本项目中对 `.mcp.json` 各服务器的批准或拒绝记录。
sources:
  - https://code.claude.com/docs/en/mcp
examples:
  - run: claude mcp reset-project-choices
