# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--permission-prompt-tool]
since: 0.2.90
evidence: observed
hidden: true
value: { name: tool }
summary:
  en: In print mode, let an MCP tool answer the permission prompts.
  zh: 在 print 模式下，由一个 MCP 工具来回答权限询问。
constraints:
  - id: takes-mcp-tool
    when: print-mode
    value: { matches: ^(mcp__|stdio$|$) }
    otherwise:
      - until: 0.2.118
        evidence: observed
        verdict: misread
        effect:
          en: It prints an error, and exits 0.
          zh: 它会打印错误，却以 0 退出。
      - { since: 0.2.118, until: 2.1.79, evidence: observed, verdict: rejected, error: not-found }
      - since: 2.1.79
        evidence: observed
        verdict: misread
        effect:
          en: The run starts, and fails at the first call that needs approval.
          zh: 运行照常开始，但会在第一次需要批准的调用处失败。
    message:
      en: '`{token}` takes the full name of an MCP tool, not "{value}".'
      zh: "`{token}` 需要 MCP 工具的完整名称，而不是“{value}”。"
    fix:
      en: Write `mcp__SERVER__TOOL`.
      zh: 请写成 `mcp__SERVER__TOOL`。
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
errors:
  not-found:
    prints: "Error: MCP tool {value} (passed via --permission-prompt-tool) not found."
examples:
  - run: claude -p "Deploy to staging" --permission-prompt-tool mcp__gate__approve
sources:
  - https://code.claude.com/docs/en/cli-reference
