# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/install-github-app]
since: 0.2.50..1.0.7
evidence: changelog
terminalOnly: true
summary:
  en: Install Claude's GitHub app on a repository, and set up its workflows.
  zh: 为仓库安装 Claude 的 GitHub 应用，并配置相应的 workflow。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /install-github-app
