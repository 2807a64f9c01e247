# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [install]
since: 1.0.8..1.0.56
evidence: observed
summary:
  en: Put the native build on this machine.
  zh: 在本机安装原生版本。
arguments:
  - name: target
    arity: optional
    complete: release
    summary:
      en: "`stable`, `latest` or a release number."
      zh: "`stable`、`latest` 或具体的版本号。"
flags:
  - names: [--force]
    summary:
      en: Install over a copy that is already there.
      zh: 即使已经安装也重新安装。
    examples:
      - run: claude install --force
related: [claude update, claude doctor]
sources:
  - https://code.claude.com/docs/en/setup
examples:
  - run: claude install stable
  - run: claude install 2.1.118
