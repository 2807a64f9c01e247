# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names:
  - /config
  - { name: /settings, since: 2.0.71, evidence: changelog }
usage:
  - /config [key=value ...]
summary:
  en: Open the settings, or set some by key.
  zh: 打开设置界面，或按键名直接修改设置。
useCases:
  - en: Change the theme, the editor mode or the output style without editing JSON.
    zh: 不用编辑 JSON 就能修改主题、编辑模式或输出风格。
pitfalls:
  - en: Print mode takes only the `key=value` form. `/config --help` lists the keys.
    zh: print 模式只支持 `key=value` 的写法，`/config --help` 可以列出所有键名。
history:
  - release: 2.1.181
    evidence: docs
    note: { en: It takes `key=value` pairs., zh: 支持 `key=value` 的写法。 }
related: [claude --settings]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /config theme=dark
