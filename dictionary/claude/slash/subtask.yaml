# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/subtask]
since: 2.1.212
evidence: observed
terminalOnly: true
usage:
  - /subtask <task>
summary:
  en: Give a side task to a subagent that knows the whole conversation and reports back.
  zh: 把支线任务交给继承了完整对话的子代理，完成后向你汇报。
related: [claude /fork]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /subtask write tests for the parser
