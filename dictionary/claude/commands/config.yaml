# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [config]
until: 2.0.0
evidence: observed
replacedBy: claude --settings
summary:
  en: Read and change configuration from the shell. Settings files took its place.
  zh: 在命令行读取和修改配置，现已由设置文件取代。
description:
  en: |
    Put settings in `~/.claude/settings.json` or a project's `.claude/settings.json`, pass them with `--settings`, or
    use `/config` inside a session.
  zh: 请把设置写入 `~/.claude/settings.json` 或项目的 `.claude/settings.json`，也可以通过 `--settings` 传入，或在会话中使用 `/config`。
pitfalls:
  - en: Where it is gone, `claude config list` sends "config" to the model, and `claude config set -g` fails on `-g`.
    zh: 在已移除它的版本上，`claude config list` 会把“config”发给模型，`claude config set -g` 则因 `-g` 而报错。
examples:
  - run: claude config list
