# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [install]
since: 1.0.31
evidence: observed
summary:
  en: Put the native build on this machine.
  zh: 在本机安装原生版本。
description:
  en: The native build needs no Node.js. Running this from an npm installation is the way to move over to it.
  zh: 原生版本不依赖 Node.js。在 npm 安装的版本中运行这条命令，即可迁移过去。
arguments:
  - name: target
    arity: optional
    complete: release
    summary:
      en: "`stable`, `latest` or a release number."
      zh: "`stable`、`latest` 或具体的版本号。"
    since: 1.0.38
    evidence: observed
flags:
  - names: [--force]
    summary:
      en: Install over a copy that is already there.
      zh: 即使已经安装也重新安装。
    examples:
      - run: claude install --force
constraints:
  - id: install-target
    value: { argument: target, matches: '^(stable|latest|v?\d+\.\d+\.\d+(-\S+)?)$' }
    otherwise:
      - { since: 2.0.67, evidence: observed, verdict: rejected, error: invalid-channel }
      - since: 1.0.94
        until: 2.0.67
        evidence: observed
        verdict: misread
        effect:
          en: Nothing is installed, and the exit code is 0.
          zh: 什么都不会安装，退出码却是 0。
    message:
      en: The target is `stable`, `latest` or a full release number.
      zh: 目标必须是 `stable`、`latest` 或完整的版本号。
    fix:
      en: A plugin is installed with `claude plugin install`, and a server with `claude mcp add`.
      zh: 安装插件请用 `claude plugin install`，添加服务器请用 `claude mcp add`。
errors:
  invalid-channel:
    prints: "Invalid channel: {value}. Use 'latest' or 'stable'"
useCases:
  - en: Go back to a release on which a script worked.
    zh: 回退到脚本能正常运行的版本。
pitfalls:
  - en: Automatic updates move on from the release that you chose, unless `DISABLE_AUTOUPDATER` is set.
    zh: 除非设置了 `DISABLE_AUTOUPDATER`，否则自动更新会替换掉你选定的版本。
related: [claude update, claude doctor]
sources:
  - https://code.claude.com/docs/en/setup
examples:
  - run: claude install stable
  - run: claude install 2.1.118
  - run: claude install formatter
    expect: { 2.1.358: rejected }
