# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--plugin-dir-no-mcp]
since: 2.1.172
evidence: observed
hidden: true
value: { name: path }
summary:
  en: An undocumented flag that takes the path of a plugin.
  zh: 未公开的 flag，参数是插件的路径。
examples:
  - run: claude --plugin-dir-no-mcp ./my-plugin
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
