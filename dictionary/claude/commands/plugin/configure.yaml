# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude plugin
names: [configure]
since: 2.1.285
evidence: observed
summary:
  en: See a plugin's options, or save values for them.
  zh: 查看插件的配置项，或保存它们的取值。
arguments:
  - name: plugin
    summary:
      en: The plugin, as `name` or `name@marketplace`.
      zh: 插件，写作 `name` 或 `name@marketplace`。
flags:
  - names: [--json]
    summary:
      en: Print JSON.
      zh: 输出 JSON。
    examples:
      - run: claude plugin configure formatter@acme --json
  - names: [--values-stdin]
    summary:
      en: Take new values from a JSON object on standard input. Other options stay as they are.
      zh: 从标准输入的 JSON 对象读取新值，其余配置项保持不变。
    examples:
      - run: cat values.json | claude plugin configure formatter@acme --values-stdin
examples:
  - run: claude plugin configure formatter@acme
