# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--dangerously-skip-permissions]
summary:
  en: Run every tool call without asking. Use it only in a sandbox.
  zh: 执行任何工具调用都不再询问，请只在沙箱中使用。
description:
  en: It starts the session in the `bypassPermissions` mode. Claude can then run any command that your account can,
    including one that text in a file or a web page talks it into.
  zh: 会话以 `bypassPermissions` 模式启动。此后凡是你的账户能运行的命令 Claude 都能运行，包括被文件或网页中的文字诱导执行的命令。
settings:
  - name: permissions.disableBypassPermissionsMode
    summary:
      en: Lets an administrator forbid the mode.
      zh: 管理员可用它禁止该模式。
useCases:
  - en: Run unattended in a throwaway container that holds no secrets.
    zh: 在不含机密信息的一次性容器中无人值守地运行。
pitfalls:
  - en: Claude Code refuses it under root or `sudo`, and root is the default user of many containers.
    zh: 以 root 或 `sudo` 运行时 Claude Code 会拒绝该 flag，而许多容器的默认用户正是 root。
  - en: "`--allowedTools` limits nothing in this mode. Deny rules still hold."
    zh: 在该模式下 `--allowedTools` 起不到任何限制作用，拒绝规则则仍然有效。
examples:
  - run: claude -p "Fix the lint errors" --dangerously-skip-permissions
related: [claude --permission-mode, claude --allow-dangerously-skip-permissions]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/permission-modes
