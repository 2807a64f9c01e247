# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [auth]
since: 2.1.40
evidence: observed
summary:
  en: Sign in, sign out, or see who is signed in.
  zh: 登录、退出登录或查看登录状态。
hints:
  - typed: [whoami, check, list, info, show, verify]
    fix:
      en: Write `claude auth status`.
      zh: 请写成 `claude auth status`。
  - typed: [signin, sign-in, refresh]
    fix:
      en: Write `claude auth login`.
      zh: 请写成 `claude auth login`。
  - typed: [signout, sign-out]
    fix:
      en: Write `claude auth logout`.
      zh: 请写成 `claude auth logout`。
  - typed: [token, setup-token, set-token]
    fix:
      en: Create a token with `claude setup-token`, and put it in `CLAUDE_CODE_OAUTH_TOKEN`.
      zh: 请用 `claude setup-token` 生成令牌，并放入 `CLAUDE_CODE_OAUTH_TOKEN`。
related: [claude setup-token]
sources:
  - https://code.claude.com/docs/en/cli-reference
examples:
  - run: claude auth status
  - run: claude auth whoami
    expect: { 2.1.358: rejected }
