# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--cloud]
since: 2.1.166
evidence: observed
value: { name: task|session, arity: optional }
looksLike: "[\\s\\S]*"
summary:
  en: Start a task in a cloud session, or join a cloud session by its id or URL.
  zh: 在云端会话中开始任务，或按 ID、URL 接入已有的云端会话。
constraints:
  - id: needs-terminal
    when: print-mode
    requires:
      any:
        - { flag: --cloud, matches: '^(session_|cse_)|claude\.ai/code' }
        - { all: [{ any: [--environment, --pool] }, { not: { flag: --cloud, matches: . } }] }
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
  - run: claude --cloud "Upgrade the test runner"
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/claude-code-on-the-web
