# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/security-review]
since: 1.0.25..1.0.93
evidence: observed
summary:
  en: Look for vulnerabilities in this branch's changes.
  zh: 检查当前分支的改动有没有安全漏洞。
useCases:
  - en: Check a branch for injection, broken access control and leaks before you merge it.
    zh: 合并之前检查分支中的注入、越权和数据泄露问题。
pitfalls:
  - en: It compares with the default branch of `origin`, and fails with `ambiguous argument` in a checkout that lacks that reference.
    zh: 它与 `origin` 的默认分支比较；检出的仓库缺少该引用时，会报 `ambiguous argument`。
related: [claude /code-review]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /security-review
