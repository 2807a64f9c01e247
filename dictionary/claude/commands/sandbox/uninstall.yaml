# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude sandbox
names: [uninstall]
since: 2.1.307
evidence: observed
summary:
  en: Delete the sandbox's account and network filters from Windows.
  zh: 从 Windows 中删除沙箱的账户和网络过滤器。
flags:
  - names: [--json]
    summary:
      en: Report the result as one line of JSON.
      zh: 用一行 JSON 报告结果。
    examples:
      - run: claude sandbox uninstall --json
examples:
  - run: claude sandbox uninstall
