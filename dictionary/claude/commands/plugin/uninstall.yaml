# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude plugin
names: [uninstall, remove]
since: 2.0.20
evidence: observed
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
    since: 2.0.62
    evidence: observed
    value: { name: scope }
    choices: [user, project, local]
    default: user
    summary:
      en: The scope that it was installed in.
      zh: 当初安装到的范围。
    constraints:
      - id: known-scope
        value: { except: ^$, is: choice }
        otherwise: { verdict: rejected, error: invalid-scope }
        message:
          en: This is not a scope that the command can change.
          zh: 这不是该命令可以修改的范围。
    examples:
      - run: claude plugin uninstall formatter@acme --scope project
  - names: [--json]
    since: 2.1.268
    evidence: observed
    summary:
      en: Report the result as one line of JSON.
      zh: 用一行 JSON 报告结果。
    constraints:
      - id: json-without-prune
        forbids: --prune
        otherwise: { verdict: rejected, error: json-with-prune }
        message:
          en: "`--json` does not go with `--prune`."
          zh: "`--json` 不能与 `--prune` 同时使用。"
        fix:
          en: Run `claude plugin prune` afterwards.
          zh: 请在之后单独运行 `claude plugin prune`。
    errors:
      json-with-prune:
        prints: "--json cannot be used with --prune"
    examples:
      - run: claude plugin uninstall formatter@acme --json
  - names: [--keep-data]
    since: 2.1.78
    evidence: observed
    summary:
      en: Leave the data that the plugin saved.
      zh: 保留插件保存的数据。
    examples:
      - run: claude plugin uninstall formatter@acme --keep-data
  - names: [--prune]
    since: 2.1.121
    evidence: observed
    summary:
      en: Uninstall the dependencies that only it needed too.
      zh: 一并卸载只有它才需要的依赖。
    examples:
      - run: claude plugin uninstall formatter@acme --prune
  - names: [--yes, -y]
    since: 2.1.121
    evidence: observed
    summary:
      en: Do not ask before `--prune` removes them.
      zh: "`--prune` 删除依赖前不再询问。"
    examples:
      - run: claude plugin uninstall formatter@acme --prune --yes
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
      - run: claude plugin uninstall formatter@acme --cowork
related: [claude plugin disable, claude plugin prune]
sources:
  - https://code.claude.com/docs/en/plugins-reference
examples:
  - run: claude plugin uninstall formatter@acme
