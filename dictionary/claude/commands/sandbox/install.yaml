# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude sandbox
names: [install]
summary:
  en: Create the account and network filters that the sandbox needs on Windows.
  zh: 在 Windows 上创建沙箱所需的账户和网络过滤器。
examples:
  - run: claude sandbox install
