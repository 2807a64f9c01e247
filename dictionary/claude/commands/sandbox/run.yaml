# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude sandbox
names: [run]
since: 2.1.341..2.1.358
evidence: observed
summary:
  en: Start a program inside a Windows container.
  zh: 在 Windows 容器中运行一个程序。
arguments:
  - name: program
    summary:
      en: The program.
      zh: 要运行的程序。
  - name: args
    arity: many
    summary:
      en: Its arguments.
      zh: 传给它的参数。
examples:
  - run: claude sandbox run git status
