# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--allow-account-switch]
since: 2.1.341
evidence: observed
summary:
  en: In print mode, resume a session that another account or an API key began.
  zh: 在 print 模式下，恢复由其他账号或 API key 发起的会话。
constraints:
  - id: needs-print-mode
    requires: print-mode
    otherwise: accepted
    message:
      en: "`{token}` works only in print mode."
      zh: "`{token}` 只在 print 模式下生效。"
    fix:
      en: Add `-p`.
      zh: 加上 `-p`。
examples:
  - run: claude -p "Go on" --continue --allow-account-switch
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
