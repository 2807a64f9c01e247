# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/rate-limit-options]
terminalOnly: true
summary:
  en: An undocumented command, named after what to do at a rate limit.
  zh: 未公开的命令，名称与达到速率限制后的选项有关。
examples:
  - run: /rate-limit-options
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
