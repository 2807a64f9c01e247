# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [TaskCompleted]
since: 2.1.33
evidence: observed
summary:
  en: Fires as a task is marked as done.
  zh: 任务即将被标记为完成时触发。
blocks: true
blocking:
  en: Exit 2 leaves the task open.
  zh: 以 2 退出会让任务保持未完成。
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
    - name: task_id
      type: string
      required: true
      summary: { en: The task's id., zh: 任务 ID。 }
    - name: task_subject
      type: string
      required: true
      summary: { en: Its title., zh: 任务标题。 }
    - name: task_description
      type: string
      summary: { en: Its details., zh: 任务详情。 }
    - name: teammate_name
      type: string
      summary: { en: The teammate concerned., zh: 相关队友的名称。 }
    - name: team_name
      type: string
      summary: { en: The team's name., zh: 团队名称。 }
related: [claude TaskCreated, claude TeammateIdle]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Close a task only when the tests pass., zh: 测试通过才允许完成任务。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "TaskCompleted": [
            {
              "hooks": [{ "type": "command", "command": "npm test >&2 || exit 2" }]
            }
          ]
        }
      }
