# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude auto-mode
names: [defaults]
summary:
  en: Print the built-in rules as JSON.
  zh: 以 JSON 输出内置规则。
flags:
  - names: [--label]
    since: 2.1.208
    evidence: observed
    value: { name: prefix }
    summary:
      en: Keep only the rules whose label begins so, in any letter case.
      zh: 只保留标签以此开头的规则，不区分大小写。
    examples:
      - run: claude auto-mode defaults --label git
related: [claude auto-mode config]
sources:
  - https://code.claude.com/docs/en/auto-mode-config
examples:
  - run: claude auto-mode defaults
