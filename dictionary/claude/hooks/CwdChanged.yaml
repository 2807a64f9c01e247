# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [CwdChanged]
since: 2.1.83
evidence: observed
summary:
  en: Fires when the session's working directory changes.
  zh: 会话的工作目录改变时触发。
blocks: false
blocking:
  en: Exit 2 only shows stderr to the user.
  zh: 以 2 退出只会把 stderr 显示给用户。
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
      since: 2.1.196
      evidence: docs
      type: string
      appears: { en: After the first prompt., zh: 第一条提示词之后。 }
      summary: { en: The id of the prompt in hand., zh: 正在处理的提示词的 ID。 }
    - name: old_cwd
      type: string
      required: true
      summary: { en: The folder before., zh: 原来的目录。 }
    - name: new_cwd
      type: string
      required: true
      summary: { en: The folder now., zh: 现在的目录。 }
environment:
  - name: CLAUDE_ENV_FILE
    summary:
      en: A file to which the hook can append `export` lines for later Bash commands.
      zh: hook 可以向这个文件追加 `export` 语句，供之后的 Bash 命令使用。
related: [claude FileChanged]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Load each folder's environment., zh: 载入各个目录的环境变量。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "CwdChanged": [
            {
              "hooks": [{ "type": "command", "command": "direnv export bash >> \"$CLAUDE_ENV_FILE\"" }]
            }
          ]
        }
      }
