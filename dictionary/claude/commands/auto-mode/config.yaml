# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude auto-mode
names: [config]
summary:
  en: Print the rules in force as JSON, with your settings laid over the defaults.
  zh: 以 JSON 输出当前生效的规则，即默认规则叠加你的设置。
related: [claude auto-mode defaults]
sources:
  - https://code.claude.com/docs/en/auto-mode-config
examples:
  - run: claude auto-mode config
