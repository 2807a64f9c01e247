# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/update-config]
since: 2.1.50..2.1.79
evidence: observed
usage:
  - /update-config [request]
summary:
  en: Have Claude edit `settings.json` for you, hooks and permissions included.
  zh: 让 Claude 替你修改 `settings.json`，包括 hook 和权限。
related: [claude /config]
examples:
  - run: /update-config allow npm test
