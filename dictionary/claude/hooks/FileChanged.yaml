# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [FileChanged]
since: 2.1.83
evidence: observed
summary:
  en: Fires when a watched file changes on disk, whatever changed it.
  zh: 被监视的文件在磁盘上发生变化时触发，不论是谁改的。
matcher:
  en: The names of the files to watch, as plain text with `|` between them.
  zh: 要监视的文件名，按字面理解，用 `|` 分隔。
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
    - name: file_path
      type: string
      required: true
      summary: { en: The file's absolute path., zh: 文件的绝对路径。 }
    - name: event
      type: string
      required: true
      choices: [change, add, unlink]
      summary: { en: What happened to it., zh: 发生了什么变化。 }
environment:
  - name: CLAUDE_ENV_FILE
    summary:
      en: A file to which the hook can append `export` lines for later Bash commands.
      zh: hook 可以向这个文件追加 `export` 语句，供之后的 Bash 命令使用。
related: [claude CwdChanged]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Reload the environment when its files change., zh: 环境文件变化时重新载入。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "FileChanged": [
            {
              "matcher": ".envrc|.env",
              "hooks": [{ "type": "command", "command": "direnv export bash >> \"$CLAUDE_ENV_FILE\"" }]
            }
          ]
        }
      }
