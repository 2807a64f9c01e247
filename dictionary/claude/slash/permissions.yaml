# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names:
  - { name: /permissions, since: 1.0.7, evidence: changelog }
  - /allowed-tools
since: 0.2.29..0.2.50
evidence: changelog
terminalOnly: true
summary:
  en: Edit the rules that allow, ask about or deny tool calls.
  zh: 编辑允许、询问或拒绝工具调用的规则。
useCases:
  - en: Stop the prompts for a command that you always approve, or see which file a rule comes from.
    zh: 不再为总会批准的命令弹出确认，或查看某条规则来自哪个文件。
pitfalls:
  - en: A deny rule wins over any allow rule.
    zh: deny 规则优先于任何 allow 规则。
  - en: It needs a terminal. In a script, use `--allowedTools`.
    zh: 它需要终端，脚本中请用 `--allowedTools`。
related: [claude --allowedTools, claude --permission-mode]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /permissions
