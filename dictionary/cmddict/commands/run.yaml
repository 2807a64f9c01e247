# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: cmddict
names: [run]
summary:
  en: Check a command line, then launch it.
  zh: 先检查一行命令，再启动它。
description:
  en: |
    The line is judged on the release that will run, and on a stated target too. It is not started if that release
    would refuse it, or would lose its prompt, subcommand, schema or agents. Otherwise its arguments, streams, signals
    and exit code pass through, with every plugin that the line touches taking part.
  zh: |
    按将要运行的版本判断这行命令；如果指定了目标，也按目标判断。该版本会拒绝它，或者会丢掉它的提示词、子命令、schema 或 agent
    时，命令不会启动。否则参数、输入输出、信号和退出码都原样传递，这行命令涉及的插件都会参与。
usage: ["cmddict run [flags] -- claude ARGS..."]
arguments:
  - name: line
    arity: many
    summary:
      en: The program and its arguments, after `--`.
      zh: 程序名及其参数，写在 `--` 之后。
flags:
  - names: [--dry-run]
    summary:
      en: Print what would run, and start nothing.
      zh: 只打印将要运行的命令，不启动。
  - names: [--no-check]
    summary:
      en: Start the line whatever its verdict.
      zh: 不论检查结论如何都启动。
  - names: [--release]
    value: { name: version }
    complete: release
    summary:
      en: Fetch this release, or `latest`, from npm into the cache, and run it.
      zh: 从 npm 获取该版本（或 `latest`）存入缓存，并运行它。
exits:
  - code: 1
    summary:
      en: The line was not started because of its verdict. Once it starts, the exit code is the program's.
      zh: 因检查结论而未启动。一旦启动，退出码就是程序自己的。
  - code: 127
    summary:
      en: The program is not installed.
      zh: 程序未安装。
examples:
  - run: cmddict run -- claude -p "Sum up the last commit" --max-turns 3
  - run: cmddict run --release latest --dry-run -- claude agents --json
related: [cmddict check]
