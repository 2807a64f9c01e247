# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude plugin
names: [validate]
summary:
  en: Find mistakes in a plugin or marketplace before you publish it.
  zh: 在发布前检查插件或插件市场中的错误。
arguments:
  - name: path
    complete: file
    summary:
      en: A manifest, or the folder to check.
      zh: 清单文件，或要检查的目录。
flags:
  - names: [--json]
    since: 2.1.231..2.1.271
    evidence: observed
    summary:
      en: Print the findings as JSON.
      zh: 以 JSON 输出检查结果。
    examples:
      - run: claude plugin validate . --json
  - names: [--profile]
    since: 2.1.271..2.1.306
    evidence: observed
    value: { name: name }
    choices: [directory]
    summary:
      en: Also apply the checks that a submission to the plugin directory must pass.
      zh: 同时执行提交到插件目录时必须通过的检查。
    examples:
      - run: claude plugin validate . --profile directory
  - names: [--strict]
    since: 2.1.119..2.1.158
    evidence: observed
    summary:
      en: Fail on warnings too.
      zh: 有警告也算失败。
    examples:
      - run: claude plugin validate . --strict
sources:
  - https://code.claude.com/docs/en/plugins-reference
examples:
  - run: claude plugin validate .
