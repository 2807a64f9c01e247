# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/output-style]
spans: [{ since: 1.0.25..1.0.93, until: 1.0.110..2.1.111 }, { since: 2.1.163 }]
evidence: observed
usage:
  - /output-style [style]
summary:
  en: List the output styles, or switch to one.
  zh: 列出输出风格，或切换到其中一种。
history:
  - release: 2.1.73
    evidence: changelog
    note: { en: It is deprecated in favor of `/config`., zh: 被标为弃用，建议改用 `/config`。 }
related: [claude /config]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /output-style Explanatory
