# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [DirectoryAdded]
since: 2.1.219
evidence: observed
summary:
  en: Fires after a working directory is added during a session.
  zh: 会话期间新增工作目录之后触发。
matcher:
  en: The value of `source`.
  zh: "`source` 字段的值。"
blocks: false
blocking:
  en: The folder is already added. Stderr goes to the debug log.
  zh: 目录已经加入，stderr 只会写进调试日志。
input:
  type: object
  fields:
    - name: session_id
      type: string
      required: true
      summary: { en: The session's id., zh: 会话 ID。 }
    - name: transcript_path
      type: string
      required: true
      summary:
        en: The conversation's file, which may lag behind.
        zh: 对话记录文件的路径，内容可能稍有滞后。
    - name: cwd
      type: string
      required: true
      summary: { en: The working directory., zh: 当前工作目录。 }
    - name: hook_event_name
      type: string
      required: true
      summary: { en: This event's name., zh: 本事件的名称。 }
    - name: prompt_id
      type: string
      appears: { en: After the first prompt., zh: 第一条提示词之后。 }
      summary: { en: The id of the prompt in hand., zh: 正在处理的提示词的 ID。 }
    - name: directory
      type: string
      required: true
      summary: { en: The folder that was added., zh: 新增的目录。 }
    - name: source
      type: string
      required: true
      choices: [slash_command, register_repo_root]
      summary: { en: "`/add-dir`, or a request from the SDK.", zh: 来自 `/add-dir`，还是 SDK 的请求。 }
related: [claude /add-dir]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Prepare each added repository., zh: 为新加入的仓库做准备工作。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "DirectoryAdded": [
            {
              "matcher": "slash_command",
              "hooks": [{ "type": "command", "command": ".claude/hooks/prepare-repo.sh" }]
            }
          ]
        }
      }
