# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/add-dir]
since: 0.2.50..1.0.25
evidence: observed
terminalOnly: true
usage:
  - /add-dir <path>
summary:
  en: Let this session work in one more folder.
  zh: 让当前会话可以多访问一个目录。
pitfalls:
  - en: Most of the added folder's `.claude/` configuration is not loaded.
    zh: 新增目录中 `.claude/` 下的大部分配置不会被加载。
related: [claude --add-dir, claude /cd, claude DirectoryAdded]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /add-dir ../shared
