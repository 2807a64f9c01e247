# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/code-review]
since: 2.1.146
evidence: observed
usage:
  - /code-review [low|medium|high|xhigh|max|ultra] [--fix] [--comment] [target]
summary:
  en: Review the current diff, a pull request, a branch or a path for bugs.
  zh: 评审当前的改动、pull request、分支或路径，查找 bug。
description:
  en: "`--fix` applies the findings, and `--comment` posts them on the pull request. `ultra` runs a deep review in the cloud."
  zh: "`--fix` 会直接修复发现的问题，`--comment` 会把它们评论到 pull request 上，`ultra` 则在云端做深度评审。"
useCases:
  - en: Look over your own change before you push it.
    zh: 推送之前先检查自己的改动。
  - en: Go through a teammate's pull request by its number.
    zh: 按编号评审同事的 pull request。
pitfalls:
  - en: In print mode, `ultra` starts the review and does not wait for it. Scripts need `claude ultrareview`.
    zh: 在 print 模式下，`ultra` 只发起评审而不等待结果。脚本中请用 `claude ultrareview`。
history:
  - release: 2.1.218
    evidence: docs
    note:
      en: In print mode, `ultra` starts the cloud review. Until then it reviewed locally.
      zh: 在 print 模式下，`ultra` 会发起云端评审；此前只做本地评审。
related: [claude ultrareview, claude /review, claude /simplify, claude /security-review]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /code-review high --fix
