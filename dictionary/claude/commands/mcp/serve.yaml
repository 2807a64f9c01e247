# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude mcp
names: [serve]
summary:
  en: Offer Claude Code's own tools to another program, as an MCP server on stdio.
  zh: 把 Claude Code 作为 stdio MCP 服务器运行，向其他程序提供它的工具。
flags:
  - names: [--debug, -d]
    since: 0.2.114
    evidence: observed
    summary:
      en: Turn debug logging on.
      zh: 开启调试日志。
    examples:
      - run: claude mcp serve --debug
  - names: [--verbose]
    since: 0.2.114
    evidence: observed
    summary:
      en: Be verbose, whatever the setting says.
      zh: 输出详细信息，不受相应设置的影响。
    examples:
      - run: claude mcp serve --verbose
sources:
  - https://code.claude.com/docs/en/mcp
examples:
  - run: claude mcp serve
