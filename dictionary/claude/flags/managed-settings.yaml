# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--managed-settings]
since: 2.1.118
evidence: observed
hidden: true
value: { name: json }
summary:
  en: Pass policy settings down from a host program. It mirrors the Agent SDK's `managedSettings`.
  zh: 由宿主程序传入策略设置，对应 Agent SDK 的 `managedSettings`。
examples:
  - run: claude -p "Run the checks" --managed-settings '{}'
sources:
  - https://code.claude.com/docs/en/agent-sdk/typescript
