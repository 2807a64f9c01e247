# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/plugin-types]
since: 2.1.286
until: 2.1.287
evidence: observed
summary:
  en: An undocumented command, named after types for plugins.
  zh: 未公开的命令，名称与插件的类型有关。
examples:
  - run: /plugin-types
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
