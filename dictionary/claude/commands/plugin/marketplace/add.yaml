# yaml-language-server: $schema=../../../../entry.schema.json
format: 1
kind: command
parent: claude plugin marketplace
names: [add]
summary:
  en: Make a marketplace's plugins available to install.
  zh: 添加插件市场，使其中的插件可供安装。
arguments:
  - name: source
    summary:
      en: A GitHub `owner/repo`, a URL, or a path such as `./catalog`.
      zh: GitHub 的 `owner/repo`、URL，或 `./catalog` 这样的路径。
flags:
  - names: [--scope]
    since: 2.1.41..2.1.79
    evidence: observed
    value: { name: scope }
    default: user
    summary:
      en: The settings that declare it.
      zh: 在哪个范围的设置中声明。
    examples:
      - run: claude plugin marketplace add acme/plugins --scope project
  - names: [--sparse]
    since: 2.1.41..2.1.79
    evidence: observed
    value: { name: paths, arity: many }
    summary:
      en: Check out only these folders of the repository.
      zh: 只检出仓库中的这些目录。
    examples:
      - run: claude plugin marketplace add acme/monorepo --sparse .claude-plugin plugins
  - names: [--claudeai]
    since: 2.1.231..2.1.271
    evidence: observed
    summary:
      en: Read the source as the name of a marketplace that claude.ai hosts for you.
      zh: 把来源视为 claude.ai 为你托管的插件市场的名称。
    examples:
      - run: claude plugin marketplace add acme --claudeai
  - names: [--json]
    since: 2.1.271..2.1.306
    evidence: observed
    summary:
      en: End the output with the result as one line of JSON.
      zh: 在输出的最后一行用 JSON 报告结果。
    examples:
      - run: claude plugin marketplace add acme/plugins --json
related: [claude plugin install]
sources:
  - https://code.claude.com/docs/en/plugin-marketplaces
examples:
  - run: claude plugin marketplace add acme/plugins
