# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: cmddict
names: [subagents]
plugin: cmddict-plugin-agents-flag
summary:
  en: List the subagent definitions in force, their source, and what each hides.
  zh: 列出生效的 subagent 定义、各自的来源，以及它们覆盖了哪些定义。
description:
  en: |
    It reads the files and starts no session. The first of these to define a name wins: managed settings, `--agents`,
    the project, the user, plugins. It also names each file that Claude Code would leave out without a word.
  zh: |
    它只读取文件，不启动会话。同名时按以下顺序取第一个：托管设置、`--agents`、项目、用户、插件。
    会被 Claude Code 悄悄跳过的文件也会一一指出。
flags:
  - names: [--agents]
    value: { name: json-or-file }
    complete: file
    summary:
      en: The definitions that the launch would be given.
      zh: 启动时要传入的定义。
  - names: [--agents-file]
    value: { name: file }
    complete: file
    summary:
      en: The same, from a JSON or YAML file.
      zh: 同上，但从 JSON 或 YAML 文件读取。
  - names: [--add-dir]
    value: { name: directory }
    repeatable: true
    complete: directory
    summary:
      en: Count the agents of an added folder.
      zh: 计入附加目录里的 agent。
  - names: [--plugin-dir]
    value: { name: path }
    repeatable: true
    complete: directory
    summary:
      en: Count the agents of a plugin that is not installed.
      zh: 计入某个未安装插件的 agent。
  - names: [--settings]
    value: { name: file-or-json }
    complete: file
    summary:
      en: Further settings, which may turn plugins on or off.
      zh: 附加的设置，可能会启用或停用插件。
  - names: [--setting-sources]
    value: { name: sources }
    summary:
      en: Count only these of `user`, `project` and `local`.
      zh: 只计入 `user`、`project`、`local` 中指定的来源。
  - names: [--json]
    summary:
      en: Print JSON.
      zh: 以 JSON 输出。
related: [claude --agents]
examples:
  - run: cmddict subagents
  - run: |-
      cmddict subagents --json --agents '{"reviewer":{"description":"Reviews a diff","prompt":"Be strict."}}'
    summary:
      en: See what a definition would hide.
      zh: 查看某个定义会覆盖什么。
