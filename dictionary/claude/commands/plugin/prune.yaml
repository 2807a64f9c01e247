# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude plugin
names: [prune, autoremove]
since: 2.1.121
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
    choices: [user, project, local]
    default: user
    summary:
      en: The scope to tidy.
      zh: 要清理的范围。
    constraints:
      - id: known-scope
        value: { except: ^$, is: choice }
        otherwise: { verdict: rejected, error: invalid-scope }
        message:
          en: This is not a scope that the command can change.
          zh: 这不是该命令可以修改的范围。
    examples:
      - run: claude plugin prune --scope project
  - names: [--yes, -y]
    summary:
      en: Do not ask first. A script needs this.
      zh: 不再询问确认，在脚本中必须加上。
    examples:
      - run: claude plugin prune --yes
  - names: [--cowork]
    hidden: true
    summary:
      en: Undocumented. It makes the command work on another set of plugins than the usual one.
      zh: 没有文档说明。它让命令操作另一组插件，而不是平时那一组。
    constraints:
      - id: cowork-needs-user-scope
        forbids: { flag: --scope, equals: [project, local] }
        otherwise: { verdict: rejected, error: cowork-scope }
        message:
          en: "`--cowork` works in the user scope only."
          zh: "`--cowork` 只能用于 user 范围。"
    examples:
      - run: claude plugin prune --cowork
related: [claude plugin uninstall]
sources:
  - https://code.claude.com/docs/en/plugins-reference
examples:
  - run: claude plugin prune
