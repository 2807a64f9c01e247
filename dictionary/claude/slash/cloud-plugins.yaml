# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/cloud-plugins]
since: 2.1.242
evidence: observed
terminalOnly: true
summary:
  en: An undocumented command, named after plugins in the cloud.
  zh: 未公开的命令，名称与云端插件有关。
examples:
  - run: /cloud-plugins
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
