# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [MessageDisplay]
since: 2.1.152
evidence: observed
summary:
  en: Fires as Claude's answer streams to the screen, and can change what is shown.
  zh: Claude 的回答逐步显示到屏幕时触发，可以改变显示的内容。
blocks: false
blocking:
  en: If the hook fails, the original text is shown.
  zh: hook 失败时显示原文。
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
    - name: turn_id
      type: string
      required: true
      summary: { en: The turn's id., zh: 本轮的 ID。 }
    - name: message_id
      type: string
      required: true
      summary: { en: The message's id., zh: 消息的 ID。 }
    - name: index
      type: integer
      required: true
      summary: { en: This piece's number within the message., zh: 这一段在消息中的序号。 }
    - name: final
      type: boolean
      required: true
      summary: { en: Whether it is the last piece., zh: 是否为最后一段。 }
    - name: delta
      type: string
      required: true
      summary: { en: The new lines., zh: 新增的文本行。 }
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Mask host names on screen., zh: 在屏幕上遮住主机名。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "MessageDisplay": [
            {
              "hooks": [{ "type": "command", "command": ".claude/hooks/mask-hosts.sh" }]
            }
          ]
        }
      }
