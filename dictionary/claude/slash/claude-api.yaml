# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/claude-api]
since: 2.1.69
evidence: changelog
usage:
  - /claude-api [migrate|managed-agents-onboard|prompt-audit]
summary:
  en: Load reference material for building on the Claude API.
  zh: 载入使用 Claude API 开发所需的参考资料。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /claude-api migrate
