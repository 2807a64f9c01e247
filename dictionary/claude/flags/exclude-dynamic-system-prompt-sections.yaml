# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--exclude-dynamic-system-prompt-sections]
since: 2.1.98
evidence: observed
summary:
  en: Keep machine-specific details out of the system prompt, so that machines share a prompt cache.
  zh: 把与本机相关的信息移出系统提示词，让不同机器共用提示词缓存。
examples:
  - run: claude -p "Triage this issue" --exclude-dynamic-system-prompt-sections
sources:
  - https://code.claude.com/docs/en/cli-reference
