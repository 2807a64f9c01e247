# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--watch-artifact]
since: 2.1.233
evidence: observed
hidden: true
value: { name: artifact }
summary:
  en: An undocumented flag that takes an artifact.
  zh: 未公开的 flag，参数是一个 artifact。
constraints:
  - id: needs-terminal
    forbids: { any: [print-mode, --init-only] }
    otherwise: { verdict: rejected, error: needs-terminal }
    message:
      en: "`{token}` works only on a terminal."
      zh: "`{token}` 只能在终端中使用。"
    fix:
      en: Drop `-p`, and do not pipe the output.
      zh: 请去掉 `-p`，也不要把输出接到管道。
errors:
  needs-terminal:
    prints: "Error: --watch-artifact requires an interactive session"
examples:
  - run: claude --watch-artifact "$ARTIFACT"
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
