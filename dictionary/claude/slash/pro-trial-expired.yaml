# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/pro-trial-expired]
terminalOnly: true
summary:
  en: An undocumented command, named after the end of a Pro trial.
  zh: 未公开的命令，名称与 Pro 试用到期有关。
examples:
  - run: /pro-trial-expired
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
