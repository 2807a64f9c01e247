# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/review]
usage:
  - /review [target]
summary:
  en: Review a pull request or the current diff.
  zh: 评审 pull request 或当前的改动。
useCases:
  - en: Get a first opinion on a pull request, in a session or from CI.
    zh: 在会话或 CI 中获得对 pull request 的初步评审意见。
pitfalls:
  - en: Without a target it now reviews the current diff. Before 2.1.223 it listed the open pull requests.
    zh: 不给目标时，现在评审的是当前改动；2.1.223 之前则会列出未关闭的 pull request。
history:
  - release: 2.1.223
    evidence: changelog
    breaking: true
    note:
      en: It becomes another name for `/code-review`, with the same levels and flags.
      zh: 成为 `/code-review` 的别名，级别和参数都相同。
related: [claude /code-review]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /review 1234
