# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [UserPromptSubmit]
since: 1.0.54
evidence: changelog
summary:
  en: Fires when a prompt is sent, before Claude sees it.
  zh: 提示词提交之后、Claude 看到它之前触发。
blocks: true
blocking:
  en: Exit 2 discards the prompt.
  zh: 以 2 退出会丢弃这条提示词。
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
    - name: prompt
      type: string
      required: true
      summary: { en: The text that was sent., zh: 提交的文本。 }
useCases:
  - en: Add context to every prompt, such as the branch or the ticket.
    zh: 为每条提示词补充上下文，例如当前分支或工单。
  - en: Stop a prompt that holds a secret.
    zh: 拦下含有密钥的提示词。
pitfalls:
  - en: What the hook prints on stdout joins the context, so keep debugging output off it.
    zh: hook 写到 stdout 的内容会进入上下文，不要把调试信息写到那里。
  - en: It has no matcher, and runs for every prompt.
    zh: 它没有 matcher，每条提示词都会触发。
related: [claude UserPromptExpansion]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Tell Claude the state of the checkout., zh: 把工作区的状态告诉 Claude。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "UserPromptSubmit": [
            {
              "hooks": [{ "type": "command", "command": "git status --short --branch" }]
            }
          ]
        }
      }
