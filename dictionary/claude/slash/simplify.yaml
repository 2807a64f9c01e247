# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/simplify]
since: 2.1.63
evidence: changelog
usage:
  - /simplify [target]
summary:
  en: Tidy the changed code for reuse, simplicity and speed.
  zh: 从复用、简洁和效率的角度整理改动过的代码。
history:
  - release: 2.1.147
    evidence: changelog
    breaking: true
    note:
      en: Its review for bugs moves to `/code-review`.
      zh: 查找 bug 的评审改由 `/code-review` 承担。
  - release: 2.1.154
    evidence: docs
    note: { en: "It only cleans up, and no longer looks for bugs.", zh: 只做整理，不再查找 bug。 }
related: [claude /code-review]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /simplify src/cart
