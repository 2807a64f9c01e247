# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--system-prompt]
value: { name: prompt }
summary:
  en: Use your own system prompt in place of the built-in one.
  zh: 用你自己的系统提示词取代内置的提示词。
examples:
  - run: claude -p "Good morning" --system-prompt "Translate into German."
sources:
  - https://code.claude.com/docs/en/cli-reference
