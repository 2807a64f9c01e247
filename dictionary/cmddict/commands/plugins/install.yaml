# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: cmddict plugins
names: [install]
summary:
  en: Install plugins.
  zh: 安装插件。
description:
  en: A plugin is added only if its entries compile and its code loads. It replaces an earlier copy, and goes before a built-in one. No install script runs.
  zh: 只有条目能通过编译、代码能正常加载的插件才会被安装。它会替换先前的副本，并优先于内置的同名插件。安装脚本不会运行。
arguments:
  - name: plugin
    arity: many
    complete: file
    summary:
      en: A tarball, a folder, or the name of an npm package.
      zh: 压缩包、目录或 npm 包名。
examples:
  - run: cmddict plugins install ./my-plugin
