# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude plugin
names: [disable]
since: 2.0.20
evidence: observed
summary:
  en: Switch a plugin off and leave it installed.
  zh: 停用插件，但不卸载。
arguments:
  - name: plugin
    summary:
      en: The plugin, as `name` or `name@marketplace`.
      zh: 插件，写作 `name` 或 `name@marketplace`。
    until: 2.1.26
    evidence: observed
  - name: plugin
    arity: optional
    summary:
      en: The plugin, as `name` or `name@marketplace`.
      zh: 插件，写作 `name` 或 `name@marketplace`。
    since: 2.1.26
    evidence: observed
flags:
  - names: [--all, -a]
    since: 2.1.26
    evidence: observed
    summary:
      en: Switch off every enabled plugin.
      zh: 停用所有已启用的插件。
    constraints:
      - id: all-stands-alone
        forbids: { any: [{ argument: plugin }, --scope] }
        otherwise: rejected
        message:
          en: "`--all` goes with neither a plugin's name nor `--scope`."
          zh: "`--all` 不能与插件名或 `--scope` 同时使用。"
    examples:
      - run: claude plugin disable --all
      - run: claude plugin disable --all --scope user
        expect: { 2.1.119: rejected, 2.1.358: rejected }
  - names: [--json]
    since: 2.1.268
    evidence: observed
    summary:
      en: Report the result as one line of JSON.
      zh: 用一行 JSON 报告结果。
    examples:
      - run: claude plugin disable formatter@acme --json
  - names: [--scope, -s]
    since: 2.0.65
    evidence: observed
    value: { name: scope }
    choices: [user, project, local]
    summary:
      en: The settings in which to switch it off.
      zh: 在哪个范围的设置中停用。
    constraints:
      - id: known-scope
        value: { except: ^$, is: choice }
        otherwise: { verdict: rejected, error: invalid-scope }
        message:
          en: This is not a scope that the command can change.
          zh: 这不是该命令可以修改的范围。
    examples:
      - run: claude plugin disable formatter@acme --scope project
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
      - run: claude plugin disable formatter@acme --cowork
constraints:
  - id: needs-plugin
    requires: { any: [{ argument: plugin }, --all] }
    otherwise: { verdict: rejected, error: no-plugin }
    message:
      en: Name a plugin, or give `--all`.
      zh: 请指定一个插件，或加上 `--all`。
errors:
  no-plugin:
    prints: Please specify a plugin name or use --all to disable all plugins
related: [claude plugin enable, claude plugin uninstall]
sources:
  - https://code.claude.com/docs/en/plugins-reference
examples:
  - run: claude plugin disable formatter@acme
  - run: claude plugin disable
    expect: { 2.1.358: rejected }
