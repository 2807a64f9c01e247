# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--permission-prompt-tool]
since: 0.2.9..1.0.8
evidence: observed
hidden: true
value: { name: tool }
summary:
  en: In print mode, let an MCP tool answer the permission prompts.
  zh: 在打印模式下，由一个 MCP 工具来回答权限询问。
examples:
  - run: claude -p "Deploy to staging" --permission-prompt-tool mcp__gate__approve
sources:
  - https://code.claude.com/docs/en/cli-reference
