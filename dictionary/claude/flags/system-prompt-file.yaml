# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--system-prompt-file]
since: 1.0.8..1.0.56
evidence: observed
hidden: true
value: { name: file }
complete: file
summary:
  en: Use the text of a file in place of the built-in system prompt.
  zh: 用文件内容取代内置的系统提示词。
examples:
  - run: claude -p "Good morning" --system-prompt-file translator.md
    files: { translator.md: Translate into German. }
sources:
  - https://code.claude.com/docs/en/cli-reference
