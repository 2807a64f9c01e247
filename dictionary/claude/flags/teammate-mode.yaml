# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--teammate-mode]
since: 2.1.16
evidence: observed
hidden: true
value: { name: mode }
choices: [auto, tmux, { name: iterm2, since: 2.1.186, evidence: observed }, in-process]
summary:
  en: Show the members of an agent team in one terminal, or each in a pane of its own.
  zh: 指定 agent 团队的成员显示在同一个终端里，还是各占一个窗格。
settings:
  - name: teammateMode
    summary:
      en: The mode when the flag is absent.
      zh: 未传该 flag 时使用的模式。
examples:
  - run: claude --teammate-mode in-process
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/agent-teams
