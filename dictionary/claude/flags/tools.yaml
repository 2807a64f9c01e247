# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--tools]
since: 2.0.31
evidence: observed
value: { name: tools, arity: many }
# One word with a rule's punctuation, the end of a split rule, tool names up to a rule, or words between commas.
looksLike: '^(?=\S*$).*[(),*]|^[^(]*\)(,|$)|^[\s,]*(([A-Z]\w*|mcp__[^\s,]*)([\s,]+|$))*($|\w+\()|^[\w*-]+(, *[\w*-]+)+$|^default$'
repeatable: true
summary:
  en: Choose which built-in tools Claude has at all.
  zh: 指定 Claude 可以使用哪些内置工具。
description:
  en: List the built-in tools to keep. An empty string keeps none, and `default` keeps the usual set. MCP tools are not
    affected.
  zh: 列出要保留的内置工具。空字符串表示一个都不留，`default` 表示默认工具集。MCP 工具不受影响。
combinations:
  - with: claude --strict-mcp-config
    note:
      en: With `--tools ""`, leaves the model no tools at all.
      zh: 与 `--tools ""` 一起使用，模型就没有任何工具了。
useCases:
  - en: Use Claude Code as a plain text filter that cannot touch files.
    zh: 把 Claude Code 当作无法接触文件的纯文本过滤器。
  - en: Give a reviewer only the tools that read.
    zh: 只给评审任务提供读取类工具。
pitfalls:
  - en: It takes every word up to the next flag, so `--tools "" "Summarise this"` swallows the prompt.
    zh: 它会吞掉下一个 flag 之前的所有词，所以 `--tools "" "Summarise this"` 会吞掉提示词。
  - en: A tool that you keep may still need approval. Add it to `--allowedTools` too.
    zh: 保留下来的工具可能仍需批准，请同时把它加入 `--allowedTools`。
  - en: A misspelt tool name causes no error.
    zh: 工具名拼错不会报错。
examples:
  - run: claude -p "Where is the config parsed?" --tools Read,Grep,Glob
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/tools-reference
