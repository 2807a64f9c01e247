# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/ultrareview]
since: 2.1.111
evidence: changelog
terminalOnly: true
usage:
  - /ultrareview [pr|branch]
summary:
  en: Have agents in the cloud review a branch or pull request, as `/code-review ultra` does.
  zh: 让云端的多个 agent 评审分支或 pull request，等同于 `/code-review ultra`。
related: [claude ultrareview, claude /code-review]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /ultrareview 1234
