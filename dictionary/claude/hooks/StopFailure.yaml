# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [StopFailure]
since: 2.1.78
evidence: observed
summary:
  en: Fires in place of `Stop` when an API error ends the turn.
  zh: 本轮因 API 错误而结束时触发，此时不触发 `Stop`。
matcher:
  en: The value of `error`, such as `rate_limit`, `overloaded`, `authentication_failed` or `billing_error`.
  zh: "`error` 字段的值，如 `rate_limit`、`overloaded`、`authentication_failed` 或 `billing_error`。"
blocks: false
blocking:
  en: The exit code is ignored.
  zh: 退出码会被忽略。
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
    - name: error
      type: string
      required: true
      summary: { en: The kind of error., zh: 错误的类型。 }
    - name: error_details
      type: string
      summary: { en: More about it., zh: 错误的详情。 }
    - name: last_assistant_message
      type: string
      summary: { en: The error as it was shown., zh: 界面上显示的错误文本。 }
related: [claude Stop]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Hear of rate limits., zh: 遇到限流时收到通知。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "StopFailure": [
            {
              "matcher": "rate_limit",
              "hooks": [{ "type": "command", "command": "notify-send 'Claude Code hit a rate limit'" }]
            }
          ]
        }
      }
