# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: cmddict
names: [check]
summary:
  en: Judge a command line on a release.
  zh: 判断某个版本会如何处理一行命令。
description:
  en: |
    The line is judged as typed at a terminal in the current folder, and is not run. Over a range of releases, the
    worst verdict counts.

    - `accepted`: the release runs it as written.
    - `rejected`: the release refuses it at start-up.
    - `misread`: the release starts, but drops or reinterprets part of it.
    - `unknown`: the dictionary cannot tell, and says why.
  zh: |
    按“在当前目录的终端里输入”来判断，不会真的运行。目标是一个范围时，以最差的结论为准。

    - `accepted`：该版本会照原样运行。
    - `rejected`：该版本在启动时就会拒绝。
    - `misread`：该版本会启动，但会丢弃或曲解其中一部分。
    - `unknown`：字典无法判断，并会说明原因。
usage: ["cmddict check [flags] -- claude ARGS..."]
arguments:
  - name: line
    arity: many
    summary:
      en: The program and its arguments, after `--`.
      zh: 程序名及其参数，写在 `--` 之后。
flags:
  - names: [--no-tty]
    summary:
      en: The line's output is piped or redirected.
      zh: 这行命令的输出接到管道或被重定向。
  - names: [--stdin]
    summary:
      en: Its input is piped too.
      zh: 它的输入也来自管道。
  - names: [--json]
    summary:
      en: Print JSON.
      zh: 以 JSON 输出。
examples:
  - run: cmddict check --target 2.1.280 -- claude -p --agents ./agents.json "Review"
  - run: cmddict check --target ">=2.1.100" --no-tty --json -- claude agents --json --all
related: [cmddict explain]
