# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude auth
names: [login]
summary:
  en: Sign in through the browser.
  zh: 通过浏览器登录。
flags:
  - names: [--claudeai]
    since: 2.1.79
    evidence: observed
    summary:
      en: Sign in with a Claude subscription, which is the default.
      zh: 使用 Claude 订阅账号登录，这是默认方式。
    examples:
      - run: claude auth login --claudeai
  - names: [--console]
    since: 2.1.79
    evidence: observed
    summary:
      en: Sign in with a Console account, billed by API use.
      zh: 使用 Console 账号登录，按 API 用量计费。
    constraints:
      - id: one-account-kind
        forbids: --claudeai
        otherwise: rejected
        message:
          en: Give `--console` or `--claudeai`, not both.
          zh: "`--console` 和 `--claudeai` 只能二选一。"
    examples:
      - run: claude auth login --console
      - run: claude auth login --console --claudeai
        expect: { 2.1.119: rejected, 2.1.358: rejected }
  - names: [--email]
    value: { name: email }
    summary:
      en: Start the sign-in form with this address.
      zh: 在登录页预先填入这个邮箱。
    examples:
      - run: claude auth login --email dev@example.com
  - names: [--sso]
    summary:
      en: Go through your organization's single sign-on.
      zh: 通过组织的单点登录（SSO）登录。
    examples:
      - run: claude auth login --sso
hints:
  - typed: [--api-key, --key, --token, --with-token]
    fix:
      en: A key needs no login. Set `ANTHROPIC_API_KEY`, or `CLAUDE_CODE_OAUTH_TOKEN` for a token.
      zh: 使用密钥不需要登录。请设置 `ANTHROPIC_API_KEY`；令牌则放入 `CLAUDE_CODE_OAUTH_TOKEN`。
related: [claude auth status, claude setup-token]
sources:
  - https://code.claude.com/docs/en/cli-reference
examples:
  - run: claude auth login
