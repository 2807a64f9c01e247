# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--max-turns]
since: 0.2.46
evidence: observed
hidden: true
value: { name: turns }
summary:
  en: Stop a print-mode run after this many turns.
  zh: print 模式下，达到指定轮数后停止。
description:
  en: A turn is one reply of the model with the tool calls that it makes. At the limit the run stops with the result
    `error_max_turns`. Without the flag there is no limit.
  zh: 一轮指模型的一次回复及其发起的工具调用。达到上限时运行停止，结果为 `error_max_turns`。不传该 flag 则没有上限。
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
constraints:
  - id: takes-number
    early: true
    value: { except: "^\\s*$|^\\d{1,3}([,_]\\d{3})+$", is: number }
    otherwise:
      - until: 2.1.211
        evidence: observed
        verdict: misread
        effect:
          en: The run starts, without the limit that was meant.
          zh: 运行照常开始，但预期的上限不会生效。
      - { since: 2.1.211, evidence: observed, verdict: rejected, error: invalid-value }
    message:
      en: '`{token}` takes a number, not "{value}".'
      zh: "`{token}` 需要一个数字，而不是“{value}”。"
  - id: needs-print-mode
    requires: print-mode
    otherwise:
      verdict: misread
      effect:
        en: An interactive session starts, and the flag is ignored.
        zh: 会启动交互式会话，该 flag 被忽略。
    message:
      en: "`{token}` works only in print mode."
      zh: "`{token}` 只在 print 模式下生效。"
    fix:
      en: Add `-p`.
      zh: 加上 `-p`。
examples:
  - run: claude -p "Fix the failing test" --max-turns 10
  - run: claude -p hi --max-turns ten
    expect: { 2.1.119: misread, 2.1.358: rejected }
sources:
  - https://code.claude.com/docs/en/cli-reference
