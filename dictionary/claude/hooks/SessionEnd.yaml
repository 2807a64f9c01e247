# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [SessionEnd]
since: 1.0.85
evidence: observed
summary:
  en: Fires when a session ends.
  zh: 会话结束时触发。
matcher:
  en: The value of `reason`.
  zh: "`reason` 字段的值。"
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
    - name: reason
      type: string
      required: true
      choices: [clear, resume, logout, prompt_input_exit, other]
      summary: { en: Why it ended., zh: 结束的原因。 }
environment:
  - name: CLAUDE_CODE_SESSIONEND_HOOKS_TIMEOUT_MS
    summary: { en: How long these hooks may take in all., zh: 这类 hook 总共可以运行多少毫秒。 }
useCases:
  - en: Archive the conversation, or remove temporary files.
    zh: 归档对话记录，或清理临时文件。
pitfalls:
  - en: It gets 1.5 seconds by default. Give a slower hook a `timeout`.
    zh: 默认只有 1.5 秒。较慢的 hook 请设置 `timeout`。
related: [claude SessionStart]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Note where each conversation is kept., zh: 记下每次对话记录的位置。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "SessionEnd": [
            {
              "hooks": [{ "type": "command", "command": "jq -r .transcript_path >> sessions.log" }]
            }
          ]
        }
      }
