# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [auth]
since: 2.1.6..2.1.41
evidence: observed
summary:
  en: Sign in, sign out, or see who is signed in.
  zh: 登录、退出登录或查看登录状态。
related: [claude setup-token]
sources:
  - https://code.claude.com/docs/en/cli-reference
examples:
  - run: claude auth status
