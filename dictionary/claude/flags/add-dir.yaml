# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--add-dir]
since: 1.0.21
evidence: observed
value: { name: directories, arity: many }
complete: directory
looksLike: ^\S+$|^(~|\.{0,2}/|[A-Za-z]:[\\/])
repeatable: true
summary:
  en: Let Claude read and edit files in further folders.
  zh: 允许 Claude 读写其他目录中的文件。
description:
  en: "Claude Code works inside the folder that it starts in. This flag widens that area for one session. It grants access
    to files only: most configuration under the other folder's `.claude/` stays unread."
  zh: Claude Code 默认只在启动目录内工作，这个 flag 为本次会话扩大工作范围。它只授予文件访问权限：其他目录的 `.claude/` 下的大部分配置不会被读取。
settings:
  - name: permissions.additionalDirectories
    summary:
      en: Adds folders to every session.
      zh: 为所有会话添加目录。
useCases:
  - en: Change a library and the application that calls it in one session.
    zh: 在同一个会话中修改一个库和调用它的应用。
  - en: Let a CI job read build artefacts that lie outside the checkout.
    zh: 让 CI 任务读取检出目录之外的构建产物。
pitfalls:
  - en: It takes every word up to the next flag, so a prompt or a subcommand after it is read as a folder. Put the prompt
      first, or write `--add-dir=PATH`.
    zh: 它会吞掉下一个 flag 之前的所有词，写在后面的提示词或子命令会被当成目录。请把提示词放在前面，或写成 `--add-dir=PATH`。
  - en: A folder that does not exist is skipped without a word.
    zh: 不存在的目录会被直接跳过，没有任何提示。
examples:
  - run: claude -p "Compare the two clients" --add-dir ../sdk
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/permissions
