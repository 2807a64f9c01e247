# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude plugin
names: [enable]
since: 2.0.20
evidence: observed
summary:
  en: Switch an installed plugin on.
  zh: 启用已安装的插件。
arguments:
  - name: plugin
    summary:
      en: The plugin, as `name` or `name@marketplace`.
      zh: 插件，写作 `name` 或 `name@marketplace`。
flags:
  - names: [--json]
    since: 2.1.268
    evidence: observed
    summary:
      en: Report the result as one line of JSON.
      zh: 用一行 JSON 报告结果。
    examples:
      - run: claude plugin enable formatter@acme --json
  - names: [--scope, -s]
    since: 2.0.65
    evidence: observed
    value: { name: scope }
    choices: [user, project, local]
    summary:
      en: The settings in which to switch it on.
      zh: 在哪个范围的设置中启用。
    constraints:
      - id: known-scope
        value: { except: ^$, is: choice }
        otherwise: { verdict: rejected, error: invalid-scope }
        message:
          en: This is not a scope that the command can change.
          zh: 这不是该命令可以修改的范围。
    examples:
      - run: claude plugin enable formatter@acme --scope project
  - names: [--cowork]
    since: 2.1.15
    evidence: observed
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
      - run: claude plugin enable formatter@acme --cowork
related: [claude plugin disable]
sources:
  - https://code.claude.com/docs/en/plugins-reference
examples:
  - run: claude plugin enable formatter@acme
