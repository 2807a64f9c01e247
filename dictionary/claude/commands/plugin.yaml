# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [plugin, { name: plugins, since: 2.1.72, evidence: observed }]
since: 2.0.12
evidence: observed
summary:
  en: Install, manage and develop plugins.
  zh: 安装、管理和开发插件。
description:
  en: |
    A plugin bundles skills, agents, hooks and servers. Plugins come from marketplaces: add a marketplace once, then
    install its plugins as `name@marketplace`. To try a plugin from a folder, pass `--plugin-dir` instead.
  zh: |
    插件把 skill、agent、钩子和服务器打包在一起。插件来自插件市场：先添加市场，再以 `name@marketplace` 的形式安装。
    如果只想试用某个目录中的插件，请改用 `--plugin-dir`。
hints:
  - typed: [add, get]
    fix:
      en: Write `claude plugin install NAME@MARKETPLACE`. For a repository, first run `claude plugin marketplace add OWNER/REPO`.
      zh: 请写成 `claude plugin install NAME@MARKETPLACE`。如果来源是一个仓库，先运行 `claude plugin marketplace add OWNER/REPO`。
  - typed: [ls, status]
    fix:
      en: Write `claude plugin list`.
      zh: 请写成 `claude plugin list`。
  - typed: [rm, delete]
    fix:
      en: Write `claude plugin uninstall NAME`.
      zh: 请写成 `claude plugin uninstall NAME`。
  - typed: [upgrade]
    fix:
      en: Write `claude plugin update NAME`.
      zh: 请写成 `claude plugin update NAME`。
  - typed: [info, show, inspect]
    fix:
      en: Write `claude plugin details NAME`.
      zh: 请写成 `claude plugin details NAME`。
  - typed: [search, browse]
    fix:
      en: "`claude plugin list --json --available` lists what the marketplaces offer."
      zh: "`claude plugin list --json --available` 可以列出各插件市场提供的插件。"
  - typed: [link, load, dev]
    fix:
      en: Load a plugin from a folder with `claude --plugin-dir PATH`.
      zh: 从目录加载插件请用 `claude --plugin-dir PATH`。
  - typed: [create]
    fix:
      en: Write `claude plugin init NAME`.
      zh: 请写成 `claude plugin init NAME`。
errors:
  cowork-scope:
    prints: "--cowork can only be used with user scope"
  invalid-scope:
    prints:
      - { text: "Invalid scope…", until: 2.1.326, evidence: observed }
      - { text: "Unknown scope…", since: 2.1.326, evidence: observed }
useCases:
  - en: Install a team's plugins while an image is built, where nobody can use `/plugin`.
    zh: 构建镜像时没有人能操作 `/plugin`，可以用它安装团队的插件。
pitfalls:
  - en: "Marketplaces are added and plugins are installed: there is no `plugin add`."
    zh: 插件市场用 `add`，插件用 `install`；并不存在 `plugin add`。
related: [claude --plugin-dir, claude /plugin]
sources:
  - https://code.claude.com/docs/en/plugins-reference
examples:
  - run: claude plugin list
  - run: claude plugins add formatter
    expect: { 2.1.358: rejected }
