# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--append-system-prompt-file]
since: 2.0.5..2.0.47
evidence: observed
hidden: true
value: { name: file }
complete: file
summary:
  en: Add the text of a file after the built-in system prompt.
  zh: 把文件内容追加到内置系统提示词之后。
examples:
  - run: claude -p "Review src/" --append-system-prompt-file rules.md
    files: { rules.md: Answer in French. }
sources:
  - https://code.claude.com/docs/en/cli-reference
