# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--ax-screen-reader]
since: 2.1.181
evidence: observed
summary:
  en: Draw the interface as plain text that a screen reader can follow.
  zh: 以纯文本绘制界面，方便屏幕阅读器朗读。
settings:
  - name: axScreenReader
    summary:
      en: Turns it on for every session.
      zh: 对所有会话开启。
environment:
  - name: CLAUDE_AX_SCREEN_READER
    summary:
      en: Turns it on from the environment.
      zh: 通过环境变量开启。
examples:
  - run: claude --ax-screen-reader
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/accessibility
