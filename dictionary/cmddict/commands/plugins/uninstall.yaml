# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: cmddict plugins
names: [uninstall]
summary:
  en: Remove installed or linked plugins.
  zh: 移除已安装或已链接的插件。
arguments:
  - name: plugin
    arity: many
    summary:
      en: The name of its package, with or without `cmddict-plugin-`.
      zh: 插件的包名，可省略 `cmddict-plugin-` 前缀。
examples:
  - run: cmddict plugins uninstall hello
