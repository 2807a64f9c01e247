# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude plugin
names: [list]
since: 2.1.8
evidence: observed
summary:
  en: Show the installed plugins and whether each is on.
  zh: 列出已安装的插件及其启用状态。
flags:
  - names: [--json]
    summary:
      en: Print JSON.
      zh: 输出 JSON。
    examples:
      - run: claude plugin list --json
  - names: [--available]
    summary:
      en: Add to the JSON what the marketplaces offer.
      zh: 在 JSON 中加上各插件市场可供安装的插件。
    constraints:
      - id: needs-json
        requires: --json
        otherwise:
          verdict: misread
          effect:
            en: The flag is ignored, and only the installed plugins are listed.
            zh: 这个 flag 会被忽略，只列出已安装的插件。
        message:
          en: "`{token}` only adds to the JSON."
          zh: "`{token}` 只对 JSON 输出有效。"
        fix:
          en: Add `--json`.
          zh: 请加上 `--json`。
    examples:
      - run: claude plugin list --json --available
  - names: [--data-size]
    since: 2.1.285
    evidence: observed
    value: { name: plugin, arity: optional }
    summary:
      en: Add to the JSON how much data each plugin, or this one, has saved.
      zh: 在 JSON 中加上各插件（或指定插件）已保存数据的大小。
    constraints:
      - id: needs-json
        requires: --json
        otherwise:
          verdict: misread
          effect:
            en: The flag is ignored, and only the installed plugins are listed.
            zh: 这个 flag 会被忽略，只列出已安装的插件。
        message:
          en: "`{token}` only adds to the JSON."
          zh: "`{token}` 只对 JSON 输出有效。"
        fix:
          en: Add `--json`.
          zh: 请加上 `--json`。
    examples:
      - run: claude plugin list --json --data-size
  - names: [--cowork]
    since: 2.1.15
    evidence: observed
    hidden: true
    summary:
      en: Undocumented. It makes the command work on another set of plugins than the usual one.
      zh: 没有文档说明。它让命令操作另一组插件，而不是平时那一组。
    examples:
      - run: claude plugin list --cowork
related: [claude plugin install, claude plugin details]
sources:
  - https://code.claude.com/docs/en/plugins-reference
examples:
  - run: claude plugin list
