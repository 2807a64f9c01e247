# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude sandbox
names: [run]
since: 2.1.347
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
flags:
  - names: [--env]
    value: { name: variable }
    repeatable: true
    summary:
      en: Give the program a variable, as `NAME=value`, or hand on one of yours by its name.
      zh: 以 `NAME=value` 的形式为程序设置环境变量，或只写名称来传递已有的变量。
    examples:
      - run: claude sandbox run --env CI=1 git status
examples:
  - run: claude sandbox run git status
