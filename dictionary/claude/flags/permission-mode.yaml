# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--permission-mode]
since: 1.0.15
evidence: observed
value: { name: mode }
choices:
  - default
  - { name: manual, since: 2.1.200, evidence: observed }
  - acceptEdits
  - plan
  - { name: auto, since: 2.1.71, evidence: observed }
  - { name: dontAsk, since: 2.0.44, evidence: observed }
  - bypassPermissions
  - { name: delegate, until: 2.1.47, evidence: observed, since: 2.0.70 }
  - { name: sandboxBashMode, since: 1.0.124, until: 1.0.128, evidence: observed }
summary:
  en: Choose how much Claude may do without asking.
  zh: 指定 Claude 无需询问即可执行哪些操作。
description:
  en: |-
    The mode decides what happens to a tool call that no rule covers.

    - `default`, also called `manual`, asks.
    - `acceptEdits` approves file edits.
    - `plan` explores and proposes, and changes nothing.
    - `auto` lets a classifier decide.
    - `dontAsk` denies.
    - `bypassPermissions` approves.
  zh: |-
    模式决定如何处理没有任何规则覆盖的工具调用。

    - `default`（也叫 `manual`）：询问。
    - `acceptEdits`：批准文件编辑。
    - `plan`：只探索和提出方案，不做修改。
    - `auto`：交给分类器判断。
    - `dontAsk`：拒绝。
    - `bypassPermissions`：批准。
combinations:
  - with: claude --allowedTools
    note:
      en: With `dontAsk`, gives a run a fixed list of what it may do.
      zh: 配合 `dontAsk`，可以给任务一份固定的操作许可清单。
settings:
  - name: permissions.defaultMode
    summary:
      en: The mode when the flag is absent.
      zh: 未传该 flag 时使用的模式。
useCases:
  - en: Let a script edit files with `acceptEdits`, while other commands still need a rule.
    zh: 用 `acceptEdits` 让脚本可以编辑文件，其他命令仍需规则放行。
pitfalls:
  - en: In print mode nobody can answer a prompt. The call is denied, and the run may still exit 0 with its work undone.
    zh: print 模式下没有人回答询问，调用会被拒绝；即使任务没有完成，也可能以 0 退出。
  - en: The names are case-sensitive, and older releases know fewer of them.
    zh: 模式名区分大小写，旧版本支持的模式也更少。
examples:
  - run: claude --permission-mode plan
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/permission-modes
