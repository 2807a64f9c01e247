# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [migrate-installer]
since: 0.2.56
until: 2.0.59
evidence: observed
replacedBy: claude install
summary:
  en: Move a global npm installation into your home folder.
  zh: 把 npm 全局安装迁移为主目录下的本地安装。
examples:
  - run: claude migrate-installer
