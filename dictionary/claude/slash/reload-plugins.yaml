# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/reload-plugins]
since: 2.1.69
evidence: changelog
usage:
  - /reload-plugins [--force]
summary:
  en: Apply changes to plugins without a restart.
  zh: 不重启就让插件的改动生效。
related: [claude /plugin]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /reload-plugins
