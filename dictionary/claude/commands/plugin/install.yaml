# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude plugin
names: [install, i]
since: 2.0.20
evidence: observed
summary:
  en: Fetch a plugin from a marketplace and switch it on.
  zh: 从插件市场获取插件并启用。
description:
  en: The plugin is looked up in the marketplaces that you have added, and enabled in the settings that `--scope` names.
  zh: 它会在你已添加的插件市场中查找插件，并在 `--scope` 指定的设置中启用。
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
      en: "The settings that record it: yours, the project's, or yours for this project."
      zh: 记录到哪份设置：用户级、项目级，或仅自己在本项目中使用。
    constraints:
      - id: known-scope
        value: { except: ^$, is: choice }
        otherwise: { verdict: rejected, error: invalid-scope }
        message:
          en: This is not a scope that the command can change.
          zh: 这不是该命令可以修改的范围。
    examples:
      - run: claude plugin install formatter@acme --scope project
  - names: [--accept-command]
    since: 2.1.271
    evidence: observed
    value: { name: sha256 }
    summary:
      en: Agree to the one marketplace command with this hash, which an earlier `--json` run reported.
      zh: 只同意哈希值与此相符的那条市场命令；哈希值来自之前 `--json` 的输出。
    examples:
      - run: claude plugin install formatter@acme --accept-command "$HASH"
  - names: [--config]
    since: 2.1.147
    evidence: observed
    value: { name: key=value }
    repeatable: true
    summary:
      en: Give one of the plugin's options a value.
      zh: 为插件的某个配置项赋值。
    examples:
      - run: claude plugin install formatter@acme --config width=100
  - names: [--json]
    since: 2.1.268
    evidence: observed
    summary:
      en: Report the result as one line of JSON.
      zh: 用一行 JSON 报告结果。
    examples:
      - run: claude plugin install formatter@acme --json
  - names: [--marketplace]
    since: 2.1.292
    evidence: observed
    value: { name: source }
    summary:
      en: Take it from the marketplace at this source, adding that first if need be.
      zh: 从这个来源的插件市场安装；尚未添加的市场会先被添加。
    constraints:
      - id: marketplace-source
        value: { matches: "[/:]|^[.~]" }
        otherwise: rejected
        message:
          en: "`{token}` takes a source: `OWNER/REPO`, a URL or a path."
          zh: "`{token}` 需要一个来源：`OWNER/REPO`、URL 或路径。"
        fix:
          en: For a marketplace that is already added, write `PLUGIN@MARKETPLACE`.
          zh: 对于已添加的插件市场，请写成 `PLUGIN@MARKETPLACE`。
      - id: marketplace-once
        forbids: { argument: plugin, matches: ".@." }
        otherwise: { verdict: rejected, error: marketplace-twice }
        message:
          en: The marketplace is named twice.
          zh: 插件市场被指定了两次。
        fix:
          en: Give the plugin's bare name, or drop `--marketplace`.
          zh: 请只写插件名，或去掉 `--marketplace`。
    errors:
      marketplace-twice:
        prints: "✘ Name the marketplace once: …"
    examples:
      - run: claude plugin install formatter --marketplace acme/plugins
  - names: [--registry]
    since: 2.1.275
    until: 2.1.323
    evidence: observed
    value: { name: url }
    summary:
      en: The npm registry for a `package@npm` install.
      zh: 安装 `package@npm` 时使用的 npm 仓库。
    examples:
      - run: claude plugin install formatter@npm --registry https://npm.example.com
  - names: [--yes, -y]
    since: 2.1.229
    evidence: observed
    summary:
      en: Agree to a command that the marketplace wants to run, without being asked.
      zh: 直接同意插件市场要运行的命令，不再询问。
    examples:
      - run: claude plugin install formatter@acme --yes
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
      - run: claude plugin install formatter@acme --cowork
hints:
  - typed: [--global, -g, --user, --project, --local]
    fix:
      en: Write `--scope user`, `--scope project` or `--scope local`.
      zh: 请写成 `--scope user`、`--scope project` 或 `--scope local`。
  - typed: [--url, --from, --source, --git, --path, --dir]
    fix:
      en: Add the source with `claude plugin marketplace add SOURCE`, then install `NAME@MARKETPLACE`.
      zh: 请先用 `claude plugin marketplace add SOURCE` 添加来源，再安装 `NAME@MARKETPLACE`。
useCases:
  - en: Record a plugin in `.claude/settings.json` for everyone on a project, with `--scope project`.
    zh: 用 `--scope project` 把插件记录到 `.claude/settings.json`，供项目所有成员使用。
pitfalls:
  - en: It installs one plugin. Further names are dropped without a word.
    zh: 一次只安装一个插件，多写的名称会被悄悄丢弃。
  - en: The part after `@` is the marketplace's name from its manifest, not its repository or a version.
    zh: "`@` 后面是插件市场在清单中的名称，而不是它的仓库或版本号。"
related: [claude plugin marketplace add, claude plugin uninstall, claude plugin list]
sources:
  - https://code.claude.com/docs/en/plugins-reference
examples:
  - run: claude plugin install formatter@acme
  - run: claude plugin install formatter@acme linter@acme
    expect: { 2.1.358: misread }
  - run: claude plugin install formatter@acme --scope global
    expect: { 2.1.358: rejected }
