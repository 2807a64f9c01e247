# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/vim]
spans: [{ since: 0.2.34, until: 2.1.92, evidence: changelog }, { since: 2.1.163, evidence: observed }]
replacedBy: claude /config
terminalOnly: true
summary:
  en: Switch Vim keys on or off in the prompt.
  zh: 在输入框中开启或关闭 Vim 键位。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /vim
