# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [WorktreeRemove]
since: 2.1.50
evidence: observed
summary:
  en: Fires as a worktree is removed, to undo what `WorktreeCreate` did.
  zh: 删除 worktree 时触发，用来清理 `WorktreeCreate` 创建的内容。
blocks: false
blocking:
  en: A failure shows only in the debug log.
  zh: 失败只会记在调试日志里。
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
    - name: worktree_path
      type: string
      required: true
      summary: { en: The worktree's absolute path., zh: worktree 的绝对路径。 }
related: [claude WorktreeCreate]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Remove a working copy that a hook made., zh: 删除由 hook 创建的工作副本。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "WorktreeRemove": [
            {
              "hooks": [{ "type": "command", "command": ".claude/hooks/drop-checkout.sh" }]
            }
          ]
        }
      }
