# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude plugin
names: [validate]
summary:
  en: Find mistakes in a plugin or marketplace before you publish it.
  zh: 在发布前检查插件或插件市场中的错误。
description:
  en: It checks the manifest, and in recent releases the front matter of skills, agents and commands. Any error makes it exit 1.
  zh: 它会检查清单文件，较新的版本还会检查 skill、agent 和命令的 front matter。只要有错误，退出码就是 1。
arguments:
  - name: path
    complete: file
    summary:
      en: A manifest, or the folder to check.
      zh: 清单文件，或要检查的目录。
flags:
  - names: [--json]
    since: 2.1.259
    evidence: observed
    summary:
      en: Print the findings as JSON.
      zh: 以 JSON 输出检查结果。
    examples:
      - run: claude plugin validate . --json
  - names: [--profile]
    since: 2.1.305
    evidence: observed
    value: { name: name }
    choices: [directory]
    summary:
      en: Also apply the checks that a submission to the plugin directory must pass.
      zh: 同时执行提交到插件目录时必须通过的检查。
    examples:
      - run: claude plugin validate . --profile directory
  - names: [--strict]
    since: 2.1.145
    evidence: observed
    summary:
      en: Fail on warnings too.
      zh: 有警告也算失败。
    examples:
      - run: claude plugin validate . --strict
  - names: [--cowork]
    since: 2.1.15
    evidence: observed
    hidden: true
    summary:
      en: Undocumented. It makes the command work on another set of plugins than the usual one.
      zh: 没有文档说明。它让命令操作另一组插件，而不是平时那一组。
    examples:
      - run: claude plugin validate . --cowork
useCases:
  - en: Keep a broken manifest out of a marketplace, as a step in CI.
    zh: 作为 CI 的一个步骤，防止有问题的清单进入插件市场。
pitfalls:
  - en: The path is required, even for the current folder. Warnings pass unless you add `--strict`.
    zh: 即使是当前目录也必须写出路径。不加 `--strict` 时，警告不会导致失败。
sources:
  - https://code.claude.com/docs/en/plugins-reference
examples:
  - run: claude plugin validate .
  - run: claude plugin validate
    expect: { 2.1.358: rejected }
