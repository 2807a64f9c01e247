# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/__remote-workflow]
since: 2.1.200
evidence: observed
summary:
  en: An undocumented command, named after remote workflows.
  zh: 未公开的命令，名称与远程工作流有关。
examples:
  - run: /__remote-workflow
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
