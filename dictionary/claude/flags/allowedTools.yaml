# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--allowedTools, { name: --allowed-tools, since: 1.0.86, evidence: observed }]
since: 0.2.35
evidence: observed
value:
  - { name: tools, until: 0.2.56, evidence: observed }
  - { name: tools, arity: many, since: 0.2.56, evidence: observed }
# One word with a rule's punctuation, the end of a split rule, tool names up to a rule, or words between commas.
looksLike: '^(?=\S*$).*[(),*]|^[^(]*\)(,|$)|^[\s,]*(([A-Z]\w*|mcp__[^\s,]*)([\s,]+|$))*($|\w+\()|^[\w*-]+(, *[\w*-]+)+$'
repeatable: true
summary:
  en: Approve tools in advance, so that they run without a permission prompt.
  zh: 预先批准指定的工具，调用时不再询问权限。
description:
  en: Each value is a permission rule, or several with commas or spaces between them. `Read` approves every use of a tool,
    `Bash(git diff *)` only matching commands, and `mcp__github` all tools of an MCP server. The rules add to those in
    your settings, and a deny rule still wins.
  zh: 每个值是一条权限规则，也可以用逗号或空格分隔多条。`Read` 批准该工具的所有调用，`Bash(git diff *)` 只批准匹配的命令，`mcp__github` 批准某个 MCP
    服务器的全部工具。这些规则与设置中的规则叠加，拒绝规则仍然优先。
combinations:
  - with: claude --permission-mode
    note:
      en: With `dontAsk`, whatever would need a prompt and is not listed is denied.
      zh: 配合 `dontAsk` 时，未列出且需要询问的操作一律拒绝。
  - with: claude --tools
    note:
      en: "`--tools` decides which tools exist, and this flag which of them need no approval."
      zh: "`--tools` 决定有哪些工具，本 flag 决定其中哪些无需批准。"
settings:
  - name: permissions.allow
    summary:
      en: The same rules, kept in a settings file.
      zh: 写在设置文件中的同类规则。
useCases:
  - en: Let an unattended run edit files and run the tests, and nothing else that needs approval.
    zh: 让无人值守的任务可以编辑文件、运行测试，其他需要批准的操作都不放行。
pitfalls:
  - en: It takes every word up to the next flag, so `claude -p --allowedTools Read "Fix it"` has no prompt. Put the prompt
      first, or `--` before it.
    zh: 它会吞掉下一个 flag 之前的所有词，所以 `claude -p --allowedTools Read "Fix it"` 没有提示词。请把提示词放在前面，或在它前面加 `--`。
  - en: "It does not restrict anything: tools that are not listed stay available."
    zh: 它不起限制作用：未列出的工具仍然可用。
  - en: Quote a rule that has spaces. Split into words, `Bash(git log --oneline)` hands Claude Code an unknown flag.
    zh: 含空格的规则要加引号。`Bash(git log --oneline)` 一旦被拆成多个词，Claude Code 就会收到一个未知 flag。
examples:
  - run: claude -p "Summarise the last commit" --allowedTools Read "Bash(git log *)"
  - run: claude -p --allowedTools Read "Find bugs, leaks and gaps (in src only)"
    expect: { 2.1.358: rejected }
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/permissions
