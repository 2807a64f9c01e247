# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--disallowedTools, { name: --disallowed-tools, since: 1.0.86, evidence: observed }]
since: 0.2.90
evidence: observed
value: { name: tools, arity: many }
# One word with a rule's punctuation, the end of a split rule, tool names up to a rule, or words between commas.
looksLike: '^(?=\S*$).*[(),*]|^[^(]*\)(,|$)|^[\s,]*(([A-Z]\w*|mcp__[^\s,]*)([\s,]+|$))*($|\w+\()|^[\w*-]+(, *[\w*-]+)+$'
repeatable: true
summary:
  en: Deny tools, or certain uses of them, whatever else allows them.
  zh: 禁用指定的工具或其特定用法，优先于任何允许规则。
description:
  en: A bare name, such as `WebFetch`, takes the tool away from the model. A rule with a pattern, such as `Bash(rm *)`,
    keeps the tool and refuses the calls that match.
  zh: 只写工具名（如 `WebFetch`）会把该工具从模型手中移除；带模式的规则（如 `Bash(rm *)`）保留工具，只拒绝匹配的调用。
settings:
  - name: permissions.deny
    summary:
      en: The same rules, kept in a settings file.
      zh: 写在设置文件中的同类规则。
useCases:
  - en: Keep a CI run from pushing or from fetching web pages.
    zh: 禁止 CI 任务推送代码或抓取网页。
pitfalls:
  - en: It takes every word up to the next flag, a prompt included. Put the prompt first, or `--` before it.
    zh: 它会吞掉下一个 flag 之前的所有词，包括提示词。请把提示词放在前面，或在它前面加 `--`。
  - en: "A `Bash` pattern compares the text of a command. It is no sandbox: a script can do the same thing under another
      name."
    zh: "`Bash` 模式比较的是命令文本，并不是沙箱：脚本可以换个名字做同样的事。"
examples:
  - run: claude -p "Tidy the docs" --disallowedTools WebFetch "Bash(git push *)"
related: [claude --allowedTools, claude --tools]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/permissions
