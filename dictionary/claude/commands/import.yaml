# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [import]
since: 2.1.222
evidence: observed
summary:
  en: Carry another coding agent's configuration over to Claude Code.
  zh: 把其他编程智能体的配置迁移到 Claude Code。
arguments:
  - name: source
    arity: optional
    summary:
      en: The agent to take it from, such as `codex` or `gemini`.
      zh: 配置的来源，例如 `codex` 或 `gemini`。
flags:
  - names: [--dry-run]
    summary:
      en: Preview the import and change nothing.
      zh: 只预览，不做任何改动。
    examples:
      - run: claude import codex --dry-run
  - names: [--yes]
    summary:
      en: Do not ask which items to take.
      zh: 不再询问要导入哪些项。
    examples:
      - run: claude import codex --yes
pitfalls:
  - en: It is switched on from the server. With `CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC` set, it says that it is not available and exits 1.
    zh: 该功能由服务端开关控制。设置了 `CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC` 时，它会提示不可用并以 1 退出。
sources:
  - https://code.claude.com/docs/en/cli-reference
examples:
  - run: claude import codex
