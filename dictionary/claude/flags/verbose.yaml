# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--verbose]
summary:
  en: Show every turn in full, not only the result.
  zh: 完整显示每一轮的内容，而不只是结果。
description:
  en: On a terminal it expands tool calls and their results. In print mode it changes what the JSON formats contain.
  zh: 在终端中它会展开工具调用及其结果；在 print 模式下它会改变 JSON 格式输出的内容。
settings:
  - name: verbose
    summary:
      en: Turns it on for every session.
      zh: 对所有会话开启。
useCases:
  - en: Get `--output-format stream-json`, which does not start without it.
    zh: 使用 `--output-format stream-json`，没有它就无法启动。
pitfalls:
  - en: With `--output-format json` the output becomes an array, so `jq .result` fails.
    zh: 与 `--output-format json` 同用时输出会变成数组，`jq .result` 会因此失败。
  - en: "`-v` is `--version`. It prints the release and exits 0, and the prompt never runs."
    zh: "`-v` 是 `--version`：它打印版本号后以 0 退出，提示词根本不会执行。"
examples:
  - run: claude --verbose
related: [claude --debug, claude --output-format]
sources:
  - https://code.claude.com/docs/en/cli-reference
