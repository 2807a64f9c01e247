# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [auto-mode]
spans: [{ since: 2.1.73, until: 2.1.75 }, { since: 2.1.81 }]
evidence: observed
summary:
  en: Look at the rules by which auto mode allows or blocks an action.
  zh: 查看 auto 模式据以放行或拦截操作的规则。
sources:
  - https://code.claude.com/docs/en/auto-mode-config
examples:
  - run: claude auto-mode config
