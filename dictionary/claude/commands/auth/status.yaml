# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude auth
names: [status]
summary:
  en: Report whether you are signed in, and how.
  zh: 报告是否已登录以及登录方式。
flags:
  - names: [--json]
    summary:
      en: Print JSON, which is the default.
      zh: 输出 JSON，这是默认格式。
    examples:
      - run: claude auth status --json
  - names: [--text]
    summary:
      en: Print lines meant for people.
      zh: 输出便于阅读的文本。
    examples:
      - run: claude auth status --text
related: [claude auth login]
sources:
  - https://code.claude.com/docs/en/cli-reference
examples:
  - run: claude auth status
