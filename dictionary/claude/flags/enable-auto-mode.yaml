# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--enable-auto-mode]
since: 2.1.71
evidence: observed
hidden: true
summary:
  en: Once added auto mode to the modes that you can switch to. It is still parsed, but no longer needed.
  zh: 过去用于把 auto 模式加入可切换的模式；现在仍能解析，但已不再需要。
examples:
  - run: claude --enable-auto-mode
related: [claude --permission-mode]
sources:
  - https://code.claude.com/docs/en/cli-reference
