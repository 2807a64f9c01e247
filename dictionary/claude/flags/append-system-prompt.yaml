# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--append-system-prompt]
value: { name: prompt }
summary:
  en: Add your own instructions after the built-in system prompt.
  zh: 在内置系统提示词之后追加你自己的指令。
examples:
  - run: claude -p "Review src/" --append-system-prompt "Answer in French."
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/headless
