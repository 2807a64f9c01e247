# yaml-language-server: $schema=../../../../entry.schema.json
format: 1
kind: command
parent: claude plugin marketplace
names: [add]
summary:
  en: Make a marketplace's plugins available to install.
  zh: 添加插件市场，使其中的插件可供安装。
description:
  en: The source must hold `.claude-plugin/marketplace.json`. The marketplace then goes by the name in that file.
  zh: 来源中必须有 `.claude-plugin/marketplace.json`，添加后以该文件中的名称作为插件市场的名称。
arguments:
  - name: source
    summary:
      en: A GitHub `owner/repo`, a URL, or a path such as `./catalog`.
      zh: GitHub 的 `owner/repo`、URL，或 `./catalog` 这样的路径。
flags:
  - names: [--scope]
    since: 2.1.63
    evidence: observed
    value: { name: scope }
    choices: [user, project, local]
    default: user
    summary:
      en: The settings that declare it.
      zh: 在哪个范围的设置中声明。
    constraints:
      - id: known-scope
        value: { is: choice }
        otherwise: { verdict: rejected, error: invalid-scope }
        message:
          en: This is not a scope that the command can change.
          zh: 这不是该命令可以修改的范围。
    examples:
      - run: claude plugin marketplace add acme/plugins --scope project
  - names: [--sparse]
    since: 2.1.63
    evidence: observed
    value: { name: paths, arity: many }
    summary:
      en: Check out only these folders of the repository.
      zh: 只检出仓库中的这些目录。
    examples:
      - run: claude plugin marketplace add acme/monorepo --sparse .claude-plugin plugins
  - names: [--claudeai]
    since: 2.1.261
    evidence: observed
    summary:
      en: Read the source as the name of a marketplace that claude.ai hosts for you.
      zh: 把来源视为 claude.ai 为你托管的插件市场的名称。
    examples:
      - run: claude plugin marketplace add acme --claudeai
  - names: [--json]
    since: 2.1.287
    evidence: observed
    summary:
      en: End the output with the result as one line of JSON.
      zh: 在输出的最后一行用 JSON 报告结果。
    examples:
      - run: claude plugin marketplace add acme/plugins --json
  - names: [--cowork]
    since: 2.1.15
    evidence: observed
    hidden: true
    summary:
      en: Undocumented. It makes the command work on another set of plugins than the usual one.
      zh: 没有文档说明。它让命令操作另一组插件，而不是平时那一组。
    examples:
      - run: claude plugin marketplace add acme/plugins --cowork
hints:
  - typed: [-s]
    fix:
      en: Here `--scope` has no short form.
      zh: 这里的 `--scope` 没有短写法。
constraints:
  - id: source-form
    when: { not: --claudeai }
    value: { argument: source, matches: '[/\\:~]' }
    otherwise: { verdict: rejected, error: invalid-source }
    message:
      en: A source is `owner/repo`, a URL, or a path such as `./catalog`.
      zh: 来源必须是 `owner/repo`、URL，或 `./catalog` 这样的路径。
    fix:
      en: Start a relative path with `./`. The current folder is `./`, not `.`.
      zh: 相对路径要以 `./` 开头；当前目录应写成 `./`，而不是 `.`。
errors:
  invalid-source:
    prints: "✘ Invalid marketplace source format. Try: owner/repo, https://..., or ./path"
useCases:
  - en: Try a marketplace that you are writing, from its folder.
    zh: 直接从目录试用自己正在编写的插件市场。
pitfalls:
  - en: A relative path without `./`, such as `tools/catalog`, is read as a GitHub repository.
    zh: 不带 `./` 的相对路径（例如 `tools/catalog`）会被当成 GitHub 仓库。
related: [claude plugin install]
sources:
  - https://code.claude.com/docs/en/plugin-marketplaces
examples:
  - run: claude plugin marketplace add acme/plugins
  - run: claude plugin marketplace add .
    expect: { 2.1.358: rejected }
