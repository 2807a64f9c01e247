# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--disable-slash-commands]
since: 2.0.60
evidence: observed
summary:
  en: Switch off every skill and slash command for this session.
  zh: 在本次会话中停用所有 skill 和斜杠命令。
examples:
  - run: claude --disable-slash-commands
sources:
  - https://code.claude.com/docs/en/cli-reference
