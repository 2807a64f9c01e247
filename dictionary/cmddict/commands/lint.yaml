# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: cmddict
names: [lint]
summary:
  en: Find the calls in a repository that break, and the releases that it runs on.
  zh: 找出仓库里会出错的调用，以及它适用的版本范围。
description:
  en: |
    It reads shell and PowerShell scripts, CI files, package scripts, Makefiles, Dockerfiles, fenced blocks in Markdown,
    Python, JavaScript and TypeScript, and Claude Code's settings and agent files. It runs none of them.

    Without a stated target it uses the repository's pins, and else the newest release in the dictionary. The installed
    release plays no part.

    A comment `cmddict-ignore` silences the line that it ends or the next one, and `cmddict-ignore-file` the whole file.
    Either may be followed by codes.
  zh: |
    它会读取 shell 和 PowerShell 脚本、CI 文件、package.json 脚本、Makefile、Dockerfile、Markdown 代码块、Python、JavaScript、TypeScript，以及
    Claude Code 的设置文件和 agent 文件，但不会运行其中任何内容。

    未指定目标时，按仓库固定的版本判断；仓库没有固定版本则按字典中的最新版本。本机安装的版本不参与判断。

    注释 `cmddict-ignore` 写在行尾时忽略本行，单独成行时忽略下一行；`cmddict-ignore-file` 忽略整个文件。两者后面都可以列出诊断代码。
arguments:
  - name: path
    arity: any
    complete: file
    summary:
      en: Files and folders. The default is the current folder.
      zh: 文件或目录，默认为当前目录。
flags:
  - names: [--format]
    value: { name: format }
    choices: [text, json, sarif, github]
    default: text
    summary:
      en: The form of the report.
      zh: 报告的格式。
  - names: [--strict]
    summary:
      en: Fail on warnings too.
      zh: 有警告时也以失败退出。
  - names: [--fix]
    summary:
      en: Rename the words whose new name is certain, and report what is left.
      zh: 改写能确定新名称的词，再报告剩下的问题。
exits:
  - code: 0
    summary:
      en: No error was found.
      zh: 没有发现错误。
  - code: 1
    summary:
      en: An error was found or, with `--strict`, a warning.
      zh: 发现了错误，或在 `--strict` 下发现了警告。
  - code: 2
    summary:
      en: A wrong call, or a path that does not exist.
      zh: 用法有误，或路径不存在。
examples:
  - run: cmddict lint
  - run: cmddict lint --target ">=2.1.200" --format json
    summary:
      en: Ask what breaks on an upgrade.
      zh: 查看升级后哪些调用会出错。
related: [cmddict check]
