# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: cmddict plugins
names: [link]
summary:
  en: Use a plugin from its folder, so that edits count at once.
  zh: 直接从目录使用插件，修改立即生效。
arguments:
  - name: folder
    arity: optional
    complete: directory
    summary:
      en: The plugin's folder. The current one by default.
      zh: 插件所在目录，默认为当前目录。
examples:
  - run: cmddict plugins link ./hello
