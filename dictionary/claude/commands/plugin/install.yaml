# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude plugin
names: [install, i]
summary:
  en: Fetch a plugin from a marketplace and switch it on.
  zh: 从插件市场获取插件并启用。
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
      en: "The settings that record it: yours, the project's, or yours for this project."
      zh: 记录到哪份设置：用户级、项目级，或仅自己在本项目中使用。
    examples:
      - run: claude plugin install formatter@acme --scope project
  - names: [--accept-command]
    since: 2.1.231..2.1.271
    evidence: observed
    value: { name: sha256 }
    summary:
      en: Agree to the one marketplace command with this hash, which an earlier `--json` run reported.
      zh: 只同意哈希值与此相符的那条市场命令；哈希值来自之前 `--json` 的输出。
    examples:
      - run: claude plugin install formatter@acme --accept-command "$HASH"
  - names: [--config]
    since: 2.1.119..2.1.158
    evidence: observed
    value: { name: key=value }
    repeatable: true
    summary:
      en: Give one of the plugin's options a value.
      zh: 为插件的某个配置项赋值。
    examples:
      - run: claude plugin install formatter@acme --config width=100
  - names: [--json]
    since: 2.1.231..2.1.271
    evidence: observed
    summary:
      en: Report the result as one line of JSON.
      zh: 用一行 JSON 报告结果。
    examples:
      - run: claude plugin install formatter@acme --json
  - names: [--marketplace]
    since: 2.1.271..2.1.306
    evidence: observed
    value: { name: source }
    summary:
      en: Take it from the marketplace at this source, adding that first if need be.
      zh: 从这个来源的插件市场安装；尚未添加的市场会先被添加。
    examples:
      - run: claude plugin install formatter --marketplace acme/plugins
  - names: [--registry]
    since: 2.1.271..2.1.306
    until: 2.1.306..2.1.341
    evidence: observed
    value: { name: url }
    summary:
      en: The npm registry for a `package@npm` install.
      zh: 安装 `package@npm` 时使用的 npm 仓库。
    examples:
      - run: claude plugin install formatter@npm --registry https://npm.example.com
  - names: [--yes, -y]
    since: 2.1.198..2.1.231
    evidence: observed
    summary:
      en: Agree to a command that the marketplace wants to run, without being asked.
      zh: 直接同意插件市场要运行的命令，不再询问。
    examples:
      - run: claude plugin install formatter@acme --yes
related: [claude plugin marketplace add, claude plugin uninstall, claude plugin list]
sources:
  - https://code.claude.com/docs/en/plugins-reference
examples:
  - run: claude plugin install formatter@acme
