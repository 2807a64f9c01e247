# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/claude-developer-platform]
since: 2.1.6..2.1.50
until: 2.1.50..2.1.79
evidence: observed
replacedBy: claude /claude-api
summary:
  en: Load reference material for building on the Claude API.
  zh: 载入使用 Claude API 开发所需的参考资料。
examples:
  - run: /claude-developer-platform
