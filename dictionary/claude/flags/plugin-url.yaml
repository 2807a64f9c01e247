# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--plugin-url]
since: 2.1.119..2.1.158
evidence: observed
value: { name: url }
repeatable: true
summary:
  en: Download a zipped plugin and load it for this session.
  zh: 下载 zip 格式的插件并在本次会话中加载。
examples:
  - run: claude --plugin-url https://example.com/linter.zip
related: [claude --plugin-dir]
sources:
  - https://code.claude.com/docs/en/cli-reference
