# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [setup-token]
since: 1.0.44
evidence: observed
summary:
  en: Create a long-lived token for CI and scripts from a Claude subscription.
  zh: 用 Claude 订阅账号生成长期有效的令牌，供 CI 和脚本使用。
description:
  en: It takes you through a browser sign-in and prints the token once. Nothing is saved.
  zh: 它引导你在浏览器中登录，然后把令牌显示一次，不会保存。
environment:
  - name: CLAUDE_CODE_OAUTH_TOKEN
    summary:
      en: Where later runs look for the token.
      zh: 之后的运行从这里读取令牌。
useCases:
  - en: Let CI run on a subscription instead of an API key.
    zh: 让 CI 使用订阅额度，而不是 API 密钥。
pitfalls:
  - en: It needs a person and a browser. Run it on your own machine, and store the token as a secret of the CI.
    zh: 它需要有人操作浏览器。请在自己的电脑上运行，再把令牌存为 CI 的机密。
related: [claude auth login]
sources:
  - https://code.claude.com/docs/en/authentication
examples:
  - run: claude setup-token
