# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/migrate-installer]
since: 0.2.50..1.0.25
until: 1.0.113..2.1.111
evidence: observed
summary:
  en: Move a global npm installation to one in your home folder.
  zh: 把全局的 npm 安装迁移到个人主目录下。
examples:
  - run: /migrate-installer
