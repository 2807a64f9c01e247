# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: cmddict
names: [explain]
summary:
  en: Say what each word of a command line means.
  zh: 逐词解释一行命令。
usage: ["cmddict explain [flags] -- claude ARGS..."]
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
  - run: cmddict explain -- claude -p --allowedTools Read "Find the bug"
related: [cmddict check]
