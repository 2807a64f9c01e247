# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [Notification]
since: 1.0.38
evidence: changelog
summary:
  en: Fires when Claude Code wants your attention.
  zh: Claude Code 需要提醒你时触发。
matcher:
  en: The value of `notification_type`, such as `permission_prompt`, `idle_prompt`, `auth_success` or `agent_needs_input`.
  zh: "`notification_type` 字段的值，如 `permission_prompt`、`idle_prompt`、`auth_success` 或 `agent_needs_input`。"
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
      since: 1.0.54
      evidence: changelog
      type: string
      required: true
      summary: { en: The working directory., zh: 当前工作目录。 }
    - name: hook_event_name
      since: 1.0.41
      evidence: changelog
      type: string
      required: true
      summary: { en: This event's name., zh: 本事件的名称。 }
    - name: prompt_id
      since: 2.1.196
      evidence: docs
      type: string
      appears: { en: After the first prompt., zh: 第一条提示词之后。 }
      summary: { en: The id of the prompt in hand., zh: 正在处理的提示词的 ID。 }
    - name: message
      type: string
      required: true
      summary: { en: The notification's text., zh: 通知的正文。 }
    - name: title
      type: string
      summary: { en: Its title., zh: 通知的标题。 }
    - name: notification_type
      since: 2.0.37
      evidence: changelog
      type: string
      required: true
      summary: { en: Its kind., zh: 通知的类型。 }
useCases:
  - en: Get a desktop or phone alert when Claude is waiting for you.
    zh: Claude 在等你时，收到桌面或手机通知。
pitfalls:
  - en: It cannot answer a permission prompt. `PermissionRequest` can.
    zh: 它不能回应权限确认，那要用 `PermissionRequest`。
history:
  - release: 2.1.198
    evidence: changelog
    note:
      en: It also fires when a background session needs input or finishes.
      zh: 后台会话需要输入或完成时也会触发。
related: [claude Stop]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Show a desktop alert at each permission prompt., zh: 每次请求权限时弹出桌面通知。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "Notification": [
            {
              "matcher": "permission_prompt",
              "hooks": [{ "type": "command", "command": "notify-send 'Claude Code needs you'" }]
            }
          ]
        }
      }
