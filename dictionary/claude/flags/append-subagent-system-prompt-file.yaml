# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--append-subagent-system-prompt-file]
since: 2.1.231..2.1.271
evidence: observed
hidden: true
value: { name: file }
complete: file
summary:
  en: The form of `--append-subagent-system-prompt` that takes a file. Undocumented.
  zh: "`--append-subagent-system-prompt` 的文件形式，官方未公开。"
examples:
  - run: claude -p "Audit the API" --append-subagent-system-prompt-file rules.md
    files: { rules.md: Quote line numbers. }
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
