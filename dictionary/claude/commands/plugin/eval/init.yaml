# yaml-language-server: $schema=../../../../entry.schema.json
format: 1
kind: command
parent: claude plugin eval
names: [init]
summary:
  en: Write a plugin's first evaluation cases, guided by questions.
  zh: 通过问答引导，为插件编写第一批评测用例。
arguments:
  - name: name
    arity: optional
    summary:
      en: The name of the case.
      zh: 用例名称。
flags:
  - names: [--bare]
    summary:
      en: Ask nothing and write an empty template.
      zh: 不提问，只生成空白模板。
    examples:
      - run: claude plugin eval init --bare smoke
  - names: [--eval-dir]
    since: 2.1.235
    evidence: observed
    value: { name: dir }
    summary:
      en: The folder for the cases, in place of `evals`.
      zh: 存放用例的目录，用来代替 `evals`。
    examples:
      - run: claude plugin eval init --eval-dir checks
  - names: [--interactive, -i]
    summary:
      en: Ask the questions, which needs a terminal.
      zh: 进行问答，需要在终端中运行。
    examples:
      - run: claude plugin eval init --interactive
examples:
  - run: claude plugin eval init
