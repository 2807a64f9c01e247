# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--teleport]
since: 1.0.68
evidence: observed
value: { name: session, arity: optional }
summary:
  en: Bring a cloud session into this terminal and go on with it here.
  zh: 把云端会话转到当前终端继续。
constraints:
  - id: needs-session
    since: 1.0.70
    evidence: observed
    when: print-mode
    requires: { flag: --teleport, matches: . }
    otherwise:
      - { since: 2.1.323, evidence: observed, verdict: rejected, error: needs-id }
      - { spans: [{ until: 2.0.64 }, { since: 2.0.70, until: 2.1.323 }], evidence: observed, verdict: rejected }
      - verdict: misread
        loses: session
        effect:
          en: It exits 1 with no message, and may send the prompt to the model first.
          zh: 它会不加说明地以 1 退出，而且可能已经把提示词发给了模型。
    message:
      en: Print mode has no list to choose from, so `{token}` needs a session.
      zh: print 模式没有选择列表，所以 `{token}` 必须指明会话。
errors:
  needs-id:
    prints: No session ID provided for teleport
examples:
  - run: claude --teleport
related: [claude --cloud]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/claude-code-on-the-web
