# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--desktop]
since: 2.1.285
evidence: observed
summary:
  en: Open the session in the Claude Desktop app, not in the terminal.
  zh: 在 Claude Desktop 应用而不是终端中打开会话。
pitfalls:
  - en: It refuses flags that configure a session, such as `--model`.
    zh: 它不接受 `--model` 这类用于配置会话的 flag。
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
  - id: takes-no-prompt
    forbids: { argument: prompt }
    otherwise: { verdict: rejected, error: with-prompt }
    message:
      en: "`{token}` takes no prompt."
      zh: "`{token}` 不接受提示词。"
    fix:
      en: Type the prompt in the app.
      zh: 请在应用中输入提示词。
errors:
  needs-terminal:
    prints: --desktop opens the Claude Desktop app and can't run non-interactively
  with-prompt:
    prints: --desktop doesn't take a prompt yet.
examples:
  - run: claude --desktop
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
