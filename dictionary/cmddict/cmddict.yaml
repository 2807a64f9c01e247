# yaml-language-server: $schema=../entry.schema.json
format: 1
kind: program
names: [cmddict]
summary:
  en: A command dictionary that knows versions.
  zh: 懂版本的命令字典。
description:
  en: |
    cmddict checks, explains, lints and runs Claude Code command lines against any release. It is not affiliated with
    Anthropic.
  zh: |
    cmddict 能按任意版本检查、解释、lint 和运行 Claude Code 的命令行。本项目与 Anthropic 无关。
usage: ["cmddict [flags] <command>"]
flagsAnywhere: { all: [] }
standalone: true
flags:
  - names: [--target]
    value: { name: target }
    complete: release
    summary:
      en: "The releases to judge on: a release, a semver range, `latest` or `installed`."
      zh: 按哪些版本判断：版本号、semver 范围、`latest` 或 `installed`。
  - names: [--lang]
    value: { name: language }
    choices: [en, zh]
    constraints:
      - id: known-language
        early: true
        value: { is: choice, except: '^([eE][nN]|[zZ][hH])([-_.]|$)' }
        otherwise: rejected
        message:
          en: cmddict does not speak "{value}".
          zh: cmddict 不支持语言“{value}”。
    summary:
      en: The language of the output.
      zh: 输出所用的语言。
  - names: [--help, -h]
    ends: after-parsing
    summary:
      en: Show the help of a command.
      zh: 显示命令的帮助。
  - names: [--version]
    ends: at-once
    summary:
      en: Show the version of cmddict, and the newest release that it knows.
      zh: 显示 cmddict 的版本，以及它已知的最新版本。
environment:
  - name: CMDDICT_TARGET
    summary:
      en: The target when `--target` is not given. It goes before the configuration and the installed release.
      zh: 未给出 `--target` 时的目标，优先于配置文件和已安装的版本。
  - name: CMDDICT_CLAUDE_BIN
    summary:
      en: The executable to run in place of `claude` on PATH.
      zh: 用来代替 PATH 中 `claude` 的可执行文件。
  - name: NO_COLOR
    summary:
      en: Turns colour off.
      zh: 关闭彩色输出。
exits:
  - code: 0
    summary:
      en: The line is accepted, or the dictionary cannot tell.
      zh: 命令行被接受，或字典无法判断。
  - code: 1
    summary:
      en: The line is rejected or misread.
      zh: 命令行会被拒绝或误读。
  - code: 2
    summary:
      en: A wrong call of cmddict, or input that it cannot read.
      zh: cmddict 的用法有误，或输入无法读取。
examples:
  - run: cmddict check --target 2.1.168 -- claude agents --json --all
    summary:
      en: Ask whether a release takes a line.
      zh: 查询某个版本是否接受这行命令。
  - run: cmddict show --json-schema
    summary:
      en: Read an entry.
      zh: 查看条目。
