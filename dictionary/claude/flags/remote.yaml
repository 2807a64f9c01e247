# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--remote]
since: 1.0.68
evidence: observed
hidden: true
value:
  - { name: task|session, until: 2.1.15, evidence: observed }
  - { name: task|session, arity: optional, since: 2.1.15, evidence: observed }
looksLike: "[\\s\\S]*"
summary:
  en: The older, deprecated name of `--cloud`.
  zh: "`--cloud` 的旧名称，已不推荐使用。"
constraints:
  - id: needs-terminal
    since: 2.1.162
    evidence: observed
    when: print-mode
    requires:
      any:
        - { flag: --remote, matches: '^(session_|cse_)|claude\.ai/code' }
        - { all: [{ any: [--environment, --pool] }, { not: { flag: --remote, matches: . } }] }
    otherwise: { verdict: rejected, error: cloud-needs-terminal }
    message:
      en: A new cloud session needs a terminal. In print mode `{token}` takes only the id or URL of an existing one.
      zh: 新建云端会话需要终端；在 print 模式下，`{token}` 只接受已有会话的 ID 或 URL。
    fix:
      en: Run it on a terminal, without `-p`.
      zh: 请在终端中运行，且不要带 `-p`。
errors:
  cloud-needs-terminal:
    prints: "Error: --cloud"
examples:
  - run: claude --remote "Upgrade the test runner"
related: [claude --cloud]
sources:
  - https://code.claude.com/docs/en/cli-reference
