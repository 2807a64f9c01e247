# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--advisor]
since: 2.1.174
evidence: observed
hidden: true
value: { name: model }
summary:
  en: Give the session a second model that it can consult on hard decisions.
  zh: 为会话指定一个顾问模型，遇到难题时可以向它请教。
settings:
  - name: advisorModel
    summary:
      en: The advisor when the flag is absent.
      zh: 未传该 flag 时使用的顾问模型。
examples:
  - run: claude --advisor opus
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/advisor
