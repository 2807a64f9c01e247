# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude mcp
names: [remove]
summary:
  en: Delete a server from the configuration.
  zh: 从配置中删除一个服务器。
arguments:
  - name: name
    summary:
      en: The server.
      zh: 服务器名称。
flags:
  - names: [--scope, -s]
    value: { name: scope }
    default:
      - { value: project, until: 0.2.9..1.0.8, evidence: observed }
      - { value: local, since: 0.2.9..1.0.8, evidence: observed }
    summary:
      en: The scope to delete it from.
      zh: 从哪个范围删除。
    examples:
      - run: claude mcp remove notes --scope project
related: [claude mcp add, claude mcp list]
sources:
  - https://code.claude.com/docs/en/mcp
examples:
  - run: claude mcp remove notes
