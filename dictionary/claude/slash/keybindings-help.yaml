# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/keybindings-help]
summary:
  en: A skill about key bindings, which only Claude can call.
  zh: 关于快捷键的技能，只能由 Claude 调用。
examples:
  - run: /keybindings-help
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
