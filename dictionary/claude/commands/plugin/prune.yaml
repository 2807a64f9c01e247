# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude plugin
names: [prune, autoremove]
since: 2.1.119..2.1.158
evidence: observed
summary:
  en: Uninstall plugins that came as dependencies and that nothing needs any more.
  zh: 卸载当初作为依赖装入、现已无人需要的插件。
flags:
  - names: [--dry-run]
    summary:
      en: Only name what would go.
      zh: 只列出将被卸载的插件。
    examples:
      - run: claude plugin prune --dry-run
  - names: [--scope, -s]
    value: { name: scope }
    default: user
    summary:
      en: The scope to tidy.
      zh: 要清理的范围。
    examples:
      - run: claude plugin prune --scope project
  - names: [--yes, -y]
    summary:
      en: Do not ask first. A script needs this.
      zh: 不再询问确认，在脚本中必须加上。
    examples:
      - run: claude plugin prune --yes
related: [claude plugin uninstall]
sources:
  - https://code.claude.com/docs/en/plugins-reference
examples:
  - run: claude plugin prune
