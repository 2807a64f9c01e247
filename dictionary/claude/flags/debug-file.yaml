# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--debug-file]
since: 2.1.20
evidence: observed
value: { name: path }
complete: file
summary:
  en: Turn the debug log on and write it to this file.
  zh: 开启调试日志并写入指定文件。
examples:
  - run: claude -p "Run the tests" --debug-file debug.log
related: [claude --debug]
sources:
  - https://code.claude.com/docs/en/cli-reference
