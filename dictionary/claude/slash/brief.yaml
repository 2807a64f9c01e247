# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/brief]
terminalOnly: true
summary:
  en: An undocumented command, named after the `--brief` flag.
  zh: 未公开的命令，名称与 `--brief` flag 有关。
examples:
  - run: /brief
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
