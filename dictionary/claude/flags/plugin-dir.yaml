# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--plugin-dir]
since: 2.0.25
evidence: observed
value:
  - { name: path, arity: many, until: 2.1.76, evidence: observed }
  - { name: path, since: 2.1.76, evidence: observed }
complete: directory
repeatable: true
summary:
  en: Load a local plugin for this session, without installing it.
  zh: 为本次会话加载本地插件，无需安装。
examples:
  - run: claude --plugin-dir ./my-plugin
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/plugins
