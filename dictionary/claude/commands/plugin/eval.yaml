# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude plugin
names: [eval]
since: 2.1.198
evidence: observed
standalone: true
summary:
  en: Score a plugin on its evaluation cases. They run on your machine, with your rights.
  zh: 用评测用例给插件打分。用例以你的权限在本机运行。
arguments:
  - name: target
    arity: optional
    complete: directory
    summary:
      en: A plugin's path, name or `name@marketplace`.
      zh: 插件的路径、名称或 `name@marketplace`。
flags:
  - names: [--ablation]
    value: { name: mode }
    choices: [none, with-without]
    summary:
      en: Whether to run without the plugin too, and report the difference.
      zh: 是否另跑一组不带插件的对照，并报告分差。
    constraints:
      - id: known-mode
        value: { is: choice }
        otherwise: rejected
        message:
          en: "`{token}` has no such mode."
          zh: "`{token}` 没有这种模式。"
    examples:
      - run: claude plugin eval . --ablation none
  - names: [--allow-real-servers]
    since: 2.1.269
    evidence: observed
    summary:
      en: Start those of the plugin's MCP servers that have no mock.
      zh: 对没有模拟替身的 MCP 服务器，启动真实的服务器。
    examples:
      - run: claude plugin eval . --allow-real-servers
  - names: [--allow-tools]
    value: { name: tools, arity: many }
    summary:
      en: Grant tools that cases do not get by default, such as `Bash`.
      zh: 授予用例默认得不到的工具，例如 `Bash`。
    examples:
      - run: claude plugin eval . --allow-tools Bash Edit
  - names: [--case]
    value: { name: glob }
    summary:
      en: Run only the cases whose names match.
      zh: 只运行名称匹配的用例。
    examples:
      - run: claude plugin eval . --case 'format-*'
  - names: [--concurrency, -j]
    since: 2.1.269
    evidence: observed
    value: { name: n }
    default: "1"
    summary:
      en: How many runs go at once, from 1 to 8.
      zh: 同时进行的运行数，1 到 8。
    constraints:
      - id: concurrency-range
        value: { is: integer, atLeast: 1, atMost: 8 }
        otherwise: rejected
        message:
          en: "`{token}` takes a whole number from 1 to 8."
          zh: "`{token}` 只接受 1 到 8 之间的整数。"
    examples:
      - run: claude plugin eval . --concurrency 4
  - names: [--disallow-tools]
    since: 2.1.299
    evidence: observed
    value: { name: tools, arity: many }
    summary:
      en: Withhold these built-in tools from every case.
      zh: 所有用例都不得使用这些内置工具。
    examples:
      - run: claude plugin eval . --disallow-tools Agent
  - names: [--eval-dir]
    since: 2.1.235
    evidence: observed
    value: { name: dir }
    summary:
      en: The folder of cases inside the plugin, in place of `evals`.
      zh: 插件内存放用例的目录，用来代替 `evals`。
    examples:
      - run: claude plugin eval . --eval-dir checks
  - names: [--json]
    value: { name: path, arity: optional, since: 2.1.210, evidence: observed }
    summary:
      en: Give the whole result as JSON, on standard output or in a file.
      zh: 以 JSON 给出完整结果，写到标准输出或指定文件。
    examples:
      - run: claude plugin eval . --json result.json
  - names: [--judge-model]
    value: { name: model }
    summary:
      en: The model that grades.
      zh: 负责评分的模型。
    examples:
      - run: claude plugin eval . --judge-model sonnet
  - names: [--keep-temp]
    summary:
      en: Leave the cases' temporary folders in place.
      zh: 保留用例的临时目录。
    examples:
      - run: claude plugin eval . --keep-temp
  - names: [--max-cost-usd]
    value: { name: usd }
    summary:
      en: Stop with exit code 2 once this many dollars are spent.
      zh: 花费达到这么多美元即停止，退出码为 2。
    examples:
      - run: claude plugin eval . --max-cost-usd 5
  - names: [--mocks]
    since: 2.1.242
    evidence: observed
    value: { name: mode }
    choices: [record, "off"]
    default: record
    summary:
      en: "`record` uses mocks of the MCP servers, and `off` the real ones."
      zh: "`record` 使用 MCP 服务器的模拟替身，`off` 使用真实服务器。"
    constraints:
      - id: known-mode
        value: { is: choice }
        otherwise: rejected
        message:
          en: "`{token}` has no such mode."
          zh: "`{token}` 没有这种模式。"
    examples:
      - run: claude plugin eval . --mocks off
  - names: [--model]
    value: { name: model }
    summary:
      en: Run every case on this model.
      zh: 所有用例都使用这个模型。
    examples:
      - run: claude plugin eval . --model sonnet
  - names: [--no-publish]
    since: 2.1.224
    evidence: observed
    summary:
      en: Do not upload the report to claude.ai.
      zh: 不把报告上传到 claude.ai。
    examples:
      - run: claude plugin eval . --no-publish
  - names: [--no-scaffold]
    summary:
      en: Run no case's set-up script.
      zh: 不运行用例的准备脚本。
    examples:
      - run: claude plugin eval . --no-scaffold
  - names: [--output-dir]
    value: { name: dir }
    complete: directory
    summary:
      en: Where the combined result goes.
      zh: 汇总结果的存放目录。
    examples:
      - run: claude plugin eval . --output-dir results
  - names: [--publish-report]
    since: 2.1.210
    evidence: observed
    summary:
      en: Insist that the report is uploaded to claude.ai.
      zh: 要求必须把报告上传到 claude.ai。
    examples:
      - run: claude plugin eval . --publish-report
  - names: [--report]
    since: 2.1.210
    evidence: observed
    value: { name: path }
    complete: file
    summary:
      en: Where the HTML report goes.
      zh: HTML 报告的存放路径。
    examples:
      - run: claude plugin eval . --report report.html
  - names: [--runs]
    value: { name: n }
    summary:
      en: How often each case runs.
      zh: 每个用例运行的次数。
    constraints:
      - id: run-count
        value: { is: integer, above: 0 }
        otherwise: rejected
        message:
          en: "`--runs` takes a whole number above 0."
          zh: "`--runs` 只接受大于 0 的整数。"
    examples:
      - run: claude plugin eval . --runs 5
  - names: [--scaffold]
    summary:
      en: Run each case's set-up script, with your rights.
      zh: 以你的权限运行各用例的准备脚本。
    examples:
      - run: claude plugin eval . --scaffold
  - names: [--tag]
    value: { name: tag, arity: many }
    repeatable: true
    summary:
      en: Run only the cases with these tags.
      zh: 只运行带有这些标签的用例。
    examples:
      - run: claude plugin eval . --tag smoke
  - names: [--threshold]
    value: { name: score }
    default: "1.0"
    summary:
      en: Fail if a case scores less than this, from 0 to 1.
      zh: 有用例得分低于此值（0 到 1）即判为失败。
    constraints:
      - id: score-range
        value: { is: number, atLeast: 0, atMost: 1 }
        otherwise: rejected
        message:
          en: "`--threshold` takes a number from 0 to 1, not a percentage."
          zh: "`--threshold` 只接受 0 到 1 之间的数，不是百分比。"
    examples:
      - run: claude plugin eval . --threshold 0.8
  - names: [--trust-plugin]
    since: 2.1.269
    evidence: observed
    summary:
      en: Trust the plugin without being asked, as CI must.
      zh: 直接信任该插件而不询问，供 CI 使用。
    examples:
      - run: claude plugin eval . --trust-plugin
  - names: [--verbose]
    summary:
      en: Trace each message in the debug log.
      zh: 在调试日志中记录每条消息。
    examples:
      - run: claude plugin eval . --verbose
related: [claude plugin validate]
examples:
  - run: claude plugin eval .
