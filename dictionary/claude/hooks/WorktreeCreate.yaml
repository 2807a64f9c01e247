# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [WorktreeCreate]
since: 2.1.50
evidence: observed
summary:
  en: Creates a worktree in place of git, and prints its path.
  zh: 代替 git 创建 worktree，并输出它的路径。
blocks: true
blocking:
  en: Any exit code but 0 makes the creation fail.
  zh: 任何非 0 的退出码都会使创建失败。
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
    - name: name
      type: string
      required: true
      summary: { en: The worktree's name., zh: worktree 的名称。 }
pitfalls:
  - en: It replaces the built-in step. A hook that only logs leaves you with no worktree.
    zh: 它会取代内置的创建步骤。只记日志的 hook 会导致 worktree 创建不出来。
related: [claude WorktreeRemove, claude --worktree]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary:
      en: Make working copies with another version control system.
      zh: 用其他版本控制系统创建工作副本。
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "WorktreeCreate": [
            {
              "hooks": [{ "type": "command", "command": ".claude/hooks/new-checkout.sh" }]
            }
          ]
        }
      }
