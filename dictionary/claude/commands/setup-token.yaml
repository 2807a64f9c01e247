# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [setup-token]
since: 1.0.8..1.0.56
evidence: observed
summary:
  en: Create a long-lived token for CI and scripts from a Claude subscription.
  zh: 用 Claude 订阅账号生成长期有效的令牌，供 CI 和脚本使用。
related: [claude auth login]
sources:
  - https://code.claude.com/docs/en/authentication
examples:
  - run: claude setup-token
