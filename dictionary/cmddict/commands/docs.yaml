# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: cmddict
names: [docs]
summary:
  en: Write the dictionary as man pages, Markdown or a site.
  zh: 把字典生成为手册页、Markdown 或网站。
description:
  en: |
    It never overwrites or deletes a file that it did not write, or one that has been edited since. If such a file is in
    the way, nothing is written. A hidden file in the folder records what is cmddict's.
  zh: |
    不是它生成的文件，或生成后被修改过的文件，都不会被覆盖或删除；遇到这类同名文件时，它什么也不写。目录中有一个隐藏文件，记录哪些文件由
    cmddict 生成。
flags:
  - names: [--format]
    value: { name: format }
    mandatory: true
    choices: [man, markdown, html]
    summary:
      en: What to write.
      zh: 要生成的格式。
  - names: [--out]
    value: { name: folder }
    mandatory: true
    complete: directory
    summary:
      en: Where to write it. The folder is made if it is missing.
      zh: 输出目录，不存在时会自动创建。
examples:
  - run: cmddict docs --format man --out ~/.local/share/man
    summary:
      en: Make `man claude` and `man cmddict` work.
      zh: 让 `man claude` 和 `man cmddict` 可用。
  - run: cmddict docs --format markdown --out wiki --lang zh
  - run: cmddict docs --format html --out site
    summary:
      en: A static site with every release and both languages. Open `site/index.html`, or publish the folder.
      zh: 生成包含所有版本和两种语言的静态网站。可以直接打开 `site/zh/index.html`，也可以发布整个目录。
related: [cmddict man]
