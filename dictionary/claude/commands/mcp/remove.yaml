# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude mcp
names: [remove]
summary:
  en: Delete a server from the configuration.
  zh: 从配置中删除一个服务器。
description:
  en: Without `--scope`, the server goes from whichever scope has it.
  zh: 不带 `--scope` 时，服务器在哪个范围就从哪个范围删除。
arguments:
  - name: name
    summary:
      en: The server.
      zh: 服务器名称。
flags:
  - names: [--scope, -s]
    value: { name: scope }
    choices:
      - { name: local, since: 0.2.50, evidence: observed }
      - { name: project, spans: [{ until: 0.2.46 }, { since: 0.2.50 }], evidence: observed }
      - { name: user, since: 0.2.46, evidence: observed }
      - { name: global, until: 0.2.50, evidence: observed }
    default:
      - { value: project, until: 0.2.50, evidence: observed }
      - { value: local, since: 0.2.50, evidence: observed, until: 1.0.23 }
    summary:
      en: The scope to delete it from.
      zh: 从哪个范围删除。
    constraints:
      - id: known-scope
        value: { except: ^$, is: choice }
        otherwise:
          - { when: { flag: --scope, equals: [enterprise, managed, dynamic, claudeai, agent] }, verdict: rejected }
          - { verdict: rejected, error: invalid-scope }
        message:
          en: This is not a scope that servers can be written to.
          zh: 这不是可以写入服务器配置的范围。
    examples:
      - run: claude mcp remove notes --scope project
useCases:
  - en: Change a server, by removing it and adding it again.
    zh: 先移除再重新添加，以此修改一个服务器。
pitfalls:
  - en: It exits 1 if there is no such server, which ends a script that runs under `set -e`.
    zh: 服务器不存在时退出码为 1，会让启用了 `set -e` 的脚本中止。
related: [claude mcp add, claude mcp list]
sources:
  - https://code.claude.com/docs/en/mcp
examples:
  - run: claude mcp remove notes
