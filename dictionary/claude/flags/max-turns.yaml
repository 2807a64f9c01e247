# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--max-turns]
since: 0.2.9..1.0.8
evidence: observed
hidden: true
value: { name: turns }
summary:
  en: Stop a print-mode run after this many turns.
  zh: 打印模式下，达到指定轮数后停止。
description:
  en: A turn is one reply of the model with the tool calls that it makes. At the limit the run stops with the result
    `error_max_turns`. Without the flag there is no limit.
  zh: 一轮指模型的一次回复及其发起的工具调用。达到上限时运行停止，结果为 `error_max_turns`。不传该选项则没有上限。
combinations:
  - with: claude --max-budget-usd
    note:
      en: Whichever limit is reached first ends the run.
      zh: 先达到哪个上限，就由哪个结束运行。
useCases:
  - en: Keep a CI job from looping on a task that it cannot finish.
    zh: 防止 CI 任务在无法完成的事情上反复打转。
pitfalls:
  - en: "`--help` does not list it, so a script that searches the help wrongly finds it missing."
    zh: "`--help` 不会列出它，靠搜索帮助文本来判断的脚本会误以为它不存在。"
  - en: "A low limit stops the run before the answer: reading one file already takes a turn."
    zh: 上限太低会在得出答案之前就停止：光是读一个文件就要用掉一轮。
examples:
  - run: claude -p "Fix the failing test" --max-turns 10
sources:
  - https://code.claude.com/docs/en/cli-reference
