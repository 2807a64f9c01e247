# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [ConfigChange]
since: 2.1.48
evidence: observed
summary:
  en: Fires when a settings or skill file changes during a session.
  zh: 会话期间设置文件或 skill 文件发生变化时触发。
matcher:
  en: The value of `source`.
  zh: "`source` 字段的值。"
blocks: true
blocking:
  en: Exit 2 keeps the change from taking effect, except for `policy_settings`.
  zh: 以 2 退出会阻止改动生效，`policy_settings` 除外。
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
    - name: source
      type: string
      required: true
      choices: [user_settings, project_settings, local_settings, policy_settings, skills]
      summary: { en: Which configuration changed., zh: 哪一类配置变了。 }
    - name: file_path
      type: string
      summary: { en: The file that changed., zh: 发生变化的文件。 }
related: [claude FileChanged]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Audit changes to the project's settings., zh: 审计项目设置的改动。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "ConfigChange": [
            {
              "matcher": "project_settings",
              "hooks": [{ "type": "command", "command": "jq -c . >> config-audit.log" }]
            }
          ]
        }
      }
