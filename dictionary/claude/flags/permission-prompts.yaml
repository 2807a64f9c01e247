# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--permission-prompts]
since: 2.1.259
evidence: observed
value: { name: target }
choices: [host, none]
default: host
summary:
  en: In print mode, pass permission prompts to the host, or deny them all with `none`.
  zh: 在 print 模式下，把权限询问交给宿主程序，或用 `none` 一律拒绝。
constraints:
  - id: needs-print-mode
    when: { flag: --permission-prompts, equals: [none] }
    requires: print-mode
    otherwise:
      verdict: misread
      effect:
        en: An interactive session starts, and the flag is ignored.
        zh: 会启动交互式会话，该 flag 被忽略。
    message:
      en: "`{token}` works only in print mode."
      zh: "`{token}` 只在 print 模式下生效。"
    fix:
      en: Add `-p`.
      zh: 加上 `-p`。
examples:
  - run: claude -p "Review the diff" --permission-prompts none
related: [claude --permission-prompt-tool, claude --permission-mode]
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
