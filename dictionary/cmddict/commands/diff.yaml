# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: cmddict
names: [diff]
summary:
  en: Show what an upgrade breaks, adds and changes.
  zh: 查看一次升级会破坏、新增和改变什么。
description:
  en: |
    Breaking changes come first. Only the net difference is shown, so a thing that came and went between the two is left
    out. With the newer release first, it shows what a downgrade does.
  zh: |
    不兼容的变化排在最前。只显示净差异，在两个版本之间出现又消失的内容不会列出。把较新的版本写在前面，则显示降级的影响。
arguments:
  - name: from
    complete: release
    summary:
      en: "The release that you have: a version, `installed` or `latest`."
      zh: 现有的版本：版本号、`installed` 或 `latest`。
  - name: to
    complete: release
    summary:
      en: The release that you would move to.
      zh: 要换到的版本。
flags:
  - names: [--format]
    value: { name: format }
    choices: [text, markdown, json]
    default: text
    summary:
      en: The form of the output.
      zh: 输出格式。
  - names: [--json]
    summary:
      en: Print JSON.
      zh: 以 JSON 输出。
  - names: [--program]
    value: { name: program }
    summary:
      en: Compare the releases of another program, such as one that a plugin describes.
      zh: 比较另一个程序的版本，例如插件所描述的程序。
examples:
  - run: cmddict diff 2.1.168 2.1.169
  - run: cmddict diff 2.1.200 latest --format markdown
related: [cmddict history, cmddict lint]
