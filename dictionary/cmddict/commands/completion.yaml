# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: cmddict
names: [completion]
summary:
  en: Print a completion script for bash, zsh or fish.
  zh: 输出 bash、zsh 或 fish 的补全脚本。
description:
  en: |
    It completes `cmddict`, `claude` and the programs that plugins describe, with what the installed release has. Add
    one line to your shell's start-up file:

    - bash: `eval "$(cmddict completion bash)"`
    - zsh, after `compinit`: `eval "$(cmddict completion zsh)"`
    - fish: `cmddict completion fish | source`
  zh: |
    可以补全 `cmddict`、`claude` 以及插件所描述的程序，只给出已安装版本拥有的内容。在 shell 的启动文件中加入一行：

    - bash：`eval "$(cmddict completion bash)"`
    - zsh（写在 `compinit` 之后）：`eval "$(cmddict completion zsh)"`
    - fish：`cmddict completion fish | source`
arguments:
  - name: shell
    choices: [bash, zsh, fish]
    summary:
      en: The shell to write it for.
      zh: 脚本用于哪种 shell。
examples:
  - run: cmddict completion zsh
