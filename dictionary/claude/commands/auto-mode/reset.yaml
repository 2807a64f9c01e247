# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude auto-mode
names: [reset]
since: 2.1.212
evidence: observed
summary:
  en: Delete `autoMode` from your user settings, so that the built-in rules apply again.
  zh: 从用户设置中删除 `autoMode`，恢复使用内置规则。
flags:
  - names: [--yes, -y]
    summary:
      en: Do not ask first.
      zh: 不再询问确认。
    examples:
      - run: claude auto-mode reset --yes
sources:
  - https://code.claude.com/docs/en/auto-mode-config
examples:
  - run: claude auto-mode reset
