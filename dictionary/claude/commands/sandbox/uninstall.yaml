# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude sandbox
names: [uninstall]
summary:
  en: Delete the sandbox's account and network filters from Windows.
  zh: 从 Windows 中删除沙箱的账户和网络过滤器。
examples:
  - run: claude sandbox uninstall
