# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--permission-prompts]
since: 2.1.231..2.1.271
evidence: observed
value: { name: target }
choices: [host, none]
default: host
summary:
  en: In print mode, pass permission prompts to the host, or deny them all with `none`.
  zh: 在打印模式下，把权限询问交给宿主程序，或用 `none` 一律拒绝。
examples:
  - run: claude -p "Review the diff" --permission-prompts none
related: [claude --permission-prompt-tool, claude --permission-mode]
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
