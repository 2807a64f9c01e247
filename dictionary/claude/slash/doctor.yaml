# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/doctor, { name: /checkup, since: 2.1.205, evidence: observed }]
summary:
  en: Check the installation and the configuration, and offer fixes.
  zh: 检查安装和配置，并提出修复建议。
useCases:
  - en: Find out why a setting, a hook or an update has no effect.
    zh: 查明某项设置、hook 或更新为什么没有生效。
pitfalls:
  - en: On current releases it is a task for the model. `claude doctor` checks without one.
    zh: 在当前版本中它由模型来执行；`claude doctor` 则不需要模型。
history:
  - release: 2.1.205
    evidence: changelog
    note:
      en: It becomes a full check-up that can also fix what it finds.
      zh: 改为全面检查，并且可以修复发现的问题。
related: [claude /debug, claude /status]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /doctor
