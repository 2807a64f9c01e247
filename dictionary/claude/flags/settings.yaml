# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--settings]
value: { name: file-or-json }
complete: file
summary:
  en: Lay further settings over your own for this session, from a file or inline JSON.
  zh: 从文件或内联 JSON 读取额外设置，在本次会话中覆盖原有设置。
examples:
  - run: claude --settings '{"model":"sonnet"}'
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/settings
