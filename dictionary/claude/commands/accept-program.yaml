# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [accept-program]
since: 2.1.337
evidence: observed
summary:
  en: Allow a program that has moved or is newly installed, such as git, to be run.
  zh: 允许 Claude Code 运行位置有变或新安装的程序，例如 git。
arguments:
  - name: path
    arity: optional
    complete: file
    summary:
      en: The program. Leave it out to see what has changed.
      zh: 程序的路径；省略则列出发生的变化。
faults:
  extra-argument: rejected
examples:
  - run: claude accept-program
  - run: claude accept-program /usr/bin/git
