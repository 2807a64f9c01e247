# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude mcp
names: [add-from-claude-desktop]
since: 0.2.36
evidence: observed
summary:
  en: Pick servers to copy from Claude Desktop, on macOS or WSL.
  zh: 从 Claude Desktop 挑选服务器复制过来，仅支持 macOS 和 WSL。
flags:
  - names: [--scope, -s]
    value: { name: scope }
    default:
      - { value: project, until: 0.2.50, evidence: observed }
      - { value: local, since: 0.2.50, evidence: observed }
    summary:
      en: Where to store the copies.
      zh: 复制过来的服务器保存在哪个范围。
    examples:
      - run: claude mcp add-from-claude-desktop --scope user
sources:
  - https://code.claude.com/docs/en/mcp
examples:
  - run: claude mcp add-from-claude-desktop
