# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--debug, -d]
value: { name: filter, arity: optional, since: 1.0.89, evidence: observed }
looksLike: ^!?[\w-]+(, *!?[\w-]+)*$
summary:
  en: Write a debug log, of all categories or of those that the filter picks.
  zh: 记录调试日志，可以用过滤条件只保留部分类别。
description:
  en: A filter is a list of categories with commas between them. `!` before a category leaves it out.
  zh: 过滤条件是以逗号分隔的类别列表，类别前加 `!` 表示排除。
useCases:
  - en: See why a hook did not fire or an MCP server did not connect.
    zh: 查看 hook 为何没有触发、MCP 服务器为何没有连上。
pitfalls:
  - en: Its value is optional, so a prompt right after it is taken for the filter.
    zh: 它的值是可选的，紧跟其后的提示词会被当成过滤条件。
  - en: Write a filter as `--debug=mcp`. After a space it is consumed but filters nothing.
    zh: 过滤条件要写成 `--debug=mcp`；用空格隔开时它会被读走，却不起过滤作用。
constraints:
  - id: swallowed-command
    forbids:
      all:
        - { flag: --debug, equals: [mcp, plugin, auth] }
        - { argument: prompt, equals: [list, get, add, serve, install, validate, login, status] }
    otherwise:
      loses: subcommand
      verdict: misread
      effect:
        en: A session starts with the next word as its prompt, and no subcommand runs.
        zh: 会以下一个词为提示词启动会话，子命令不会运行。
    message:
      en: "`{token}` takes the name of the subcommand as its filter."
      zh: 子命令名被 `{token}` 当成了过滤条件。
    fix:
      en: Put a switch such as `--verbose` between the two.
      zh: 请在两者之间加一个开关，例如 `--verbose`。
examples:
  - run: claude --debug=hooks,mcp
  - run: claude --debug mcp list
    expect: { 2.1.358: misread }
related: [claude --debug-file, claude --verbose]
sources:
  - https://code.claude.com/docs/en/cli-reference
