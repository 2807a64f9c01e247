# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude auto-mode
names: [critique]
since: 2.1.81
evidence: observed
summary:
  en: Have a model review the rules that you wrote.
  zh: 请模型评审你自己写的规则。
flags:
  - names: [--model]
    value: { name: model }
    summary:
      en: The model that reviews them.
      zh: 负责评审的模型。
    examples:
      - run: claude auto-mode critique --model sonnet
sources:
  - https://code.claude.com/docs/en/auto-mode-config
examples:
  - run: claude auto-mode critique
