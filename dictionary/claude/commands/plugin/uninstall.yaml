# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude plugin
names: [uninstall, remove]
summary:
  en: Take a plugin off this machine or project.
  zh: 从本机或项目中卸载插件。
arguments:
  - name: plugin
    summary:
      en: The plugin, as `name` or `name@marketplace`.
      zh: 插件，写作 `name` 或 `name@marketplace`。
flags:
  - names: [--scope, -s]
    since: 2.0.47..2.1.6
    evidence: observed
    value: { name: scope }
    default: user
    summary:
      en: The scope that it was installed in.
      zh: 当初安装到的范围。
    examples:
      - run: claude plugin uninstall formatter@acme --scope project
  - names: [--json]
    since: 2.1.231..2.1.271
    evidence: observed
    summary:
      en: Report the result as one line of JSON.
      zh: 用一行 JSON 报告结果。
    examples:
      - run: claude plugin uninstall formatter@acme --json
  - names: [--keep-data]
    since: 2.1.41..2.1.79
    evidence: observed
    summary:
      en: Leave the data that the plugin saved.
      zh: 保留插件保存的数据。
    examples:
      - run: claude plugin uninstall formatter@acme --keep-data
  - names: [--prune]
    since: 2.1.119..2.1.158
    evidence: observed
    summary:
      en: Uninstall the dependencies that only it needed too.
      zh: 一并卸载只有它才需要的依赖。
    examples:
      - run: claude plugin uninstall formatter@acme --prune
  - names: [--yes, -y]
    since: 2.1.119..2.1.158
    evidence: observed
    summary:
      en: Do not ask before `--prune` removes them.
      zh: "`--prune` 删除依赖前不再询问。"
    examples:
      - run: claude plugin uninstall formatter@acme --prune --yes
related: [claude plugin disable, claude plugin prune]
sources:
  - https://code.claude.com/docs/en/plugins-reference
examples:
  - run: claude plugin uninstall formatter@acme
