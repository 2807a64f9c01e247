# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude auth
names: [status]
summary:
  en: Report whether you are signed in, and how.
  zh: 报告是否已登录以及登录方式。
description:
  en: It prints JSON with `loggedIn`, `authMethod` and `apiProvider`, and says the same with its exit code.
  zh: 它输出含有 `loggedIn`、`authMethod` 和 `apiProvider` 的 JSON，退出码也会反映登录状态。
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
exits:
  - code: 0
    summary:
      en: You are signed in.
      zh: 已登录。
  - code: 1
    summary:
      en: You are not.
      zh: 未登录。
useCases:
  - en: Stop a script early when nobody is signed in.
    zh: 没有登录时让脚本尽早停止。
pitfalls:
  - en: A release without `auth` sends the word to the model as a prompt, so its exit code says nothing of this command.
    zh: 没有 `auth` 的版本会把这个词当成提示词发给模型，此时的退出码与这条命令无关。
related: [claude auth login]
sources:
  - https://code.claude.com/docs/en/cli-reference
examples:
  - run: claude auth status
