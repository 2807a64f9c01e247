# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--permission-prompt-tool]
since: 0.2.70..0.2.120
evidence: observed
hidden: true
value: { name: tool }
summary:
  en: In print mode, let an MCP tool answer the permission prompts.
  zh: 在 print 模式下，由一个 MCP 工具来回答权限询问。
constraints:
  - id: needs-print-mode
    requires: print-mode
    otherwise:
      verdict: misread
      effect:
        en: An interactive session starts, and the flag is ignored.
        zh: 会启动交互式会话，该 flag 被忽略。
    message:
      en: "`{token}` works only in print mode."
      zh: "`{token}` 只在 print 模式下生效。"
    fix:
      en: Add `-p`.
      zh: 加上 `-p`。
examples:
  - run: claude -p "Deploy to staging" --permission-prompt-tool mcp__gate__approve
sources:
  - https://code.claude.com/docs/en/cli-reference
