# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/workflow-launch-exec]
since: 2.1.217
evidence: observed
summary:
  en: An undocumented command, named after the launch of a workflow.
  zh: 未公开的命令，名称与启动工作流有关。
examples:
  - run: /workflow-launch-exec
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
