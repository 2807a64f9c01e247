# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [update, { name: upgrade, since: 2.1.32, evidence: observed }]
since: 0.2.35
evidence: observed
summary:
  en: Move to the newest release of your update channel.
  zh: 更新到所用更新通道的最新版本。
description:
  en: It looks for a newer release now, without waiting for the automatic update.
  zh: 立即检查是否有新版本，不必等待自动更新。
hints:
  - typed: [--force, --to, --latest, --channel]
    fix:
      en: To choose a release, run `claude install TARGET`.
      zh: 要指定版本，请运行 `claude install TARGET`。
useCases:
  - en: Get a release that has a flag which a script needs.
    zh: 更新到具备脚本所需 flag 的版本。
pitfalls:
  - en: It takes no release number. To pin or go back, use `claude install`.
    zh: 它不接受版本号。要固定版本或回退，请用 `claude install`。
related: [claude install, claude doctor]
sources:
  - https://code.claude.com/docs/en/setup
examples:
  - run: claude update
