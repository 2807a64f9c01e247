# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude plugin
names: [disable]
summary:
  en: Switch a plugin off and leave it installed.
  zh: 停用插件，但不卸载。
arguments:
  - name: plugin
    summary:
      en: The plugin, as `name` or `name@marketplace`.
      zh: 插件，写作 `name` 或 `name@marketplace`。
    until: 2.1.6..2.1.41
    evidence: observed
  - name: plugin
    arity: optional
    summary:
      en: The plugin, as `name` or `name@marketplace`.
      zh: 插件，写作 `name` 或 `name@marketplace`。
    since: 2.1.6..2.1.41
    evidence: observed
flags:
  - names: [--all, -a]
    since: 2.1.6..2.1.41
    evidence: observed
    summary:
      en: Switch off every enabled plugin.
      zh: 停用所有已启用的插件。
    examples:
      - run: claude plugin disable --all
  - names: [--json]
    since: 2.1.231..2.1.271
    evidence: observed
    summary:
      en: Report the result as one line of JSON.
      zh: 用一行 JSON 报告结果。
    examples:
      - run: claude plugin disable formatter@acme --json
  - names: [--scope, -s]
    since: 2.0.47..2.1.6
    evidence: observed
    value: { name: scope }
    summary:
      en: The settings in which to switch it off.
      zh: 在哪个范围的设置中停用。
    examples:
      - run: claude plugin disable formatter@acme --scope project
related: [claude plugin enable, claude plugin uninstall]
sources:
  - https://code.claude.com/docs/en/plugins-reference
examples:
  - run: claude plugin disable formatter@acme
