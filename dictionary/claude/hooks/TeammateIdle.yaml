# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [TeammateIdle]
since: 2.1.33
evidence: observed
summary:
  en: Fires when a teammate in an agent team is about to go idle.
  zh: agent team 的队友即将进入空闲时触发。
blocks: true
blocking:
  en: Exit 2 keeps the teammate working.
  zh: 以 2 退出会让队友继续工作。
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
    - name: permission_mode
      type: string
      summary: { en: The permission mode in force., zh: 当前的权限模式。 }
    - name: teammate_name
      type: string
      required: true
      summary: { en: The teammate's name., zh: 队友的名称。 }
    - name: team_name
      type: string
      required: true
      summary: { en: The team's name., zh: 团队名称。 }
related: [claude TaskCompleted]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Let a teammate rest only once lint passes., zh: lint 通过后才让队友停下。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "TeammateIdle": [
            {
              "hooks": [{ "type": "command", "command": "npm run lint >&2 || exit 2" }]
            }
          ]
        }
      }
