# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: cmddict plugins
names: [new]
summary:
  en: Write a working plugin to start from.
  zh: 生成一个可直接运行的插件作为起点。
arguments:
  - name: name
    summary:
      en: The name of the new folder, and of the program that the plugin describes.
      zh: 新目录的名字，也是插件所描述的程序的名字。
examples:
  - run: cmddict plugins new hello
