# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--betas]
since: 2.0.58
evidence: observed
value: { name: betas, arity: many }
repeatable: true
summary:
  en: Send beta headers with each API request. It needs an API key.
  zh: 在每个 API 请求中附带 beta 请求头，需要使用 API key。
examples:
  - run: claude -p "Read the whole log" --betas context-1m-2025-08-07
sources:
  - https://code.claude.com/docs/en/cli-reference
