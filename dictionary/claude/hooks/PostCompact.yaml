# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [PostCompact]
since: 2.1.76
evidence: observed
summary:
  en: Fires after the conversation is compacted.
  zh: 压缩对话之后触发。
matcher:
  en: The value of `trigger`.
  zh: "`trigger` 字段的值。"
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
    - name: trigger
      type: string
      required: true
      choices: [manual, auto]
      summary:
        en: "`/compact`, or a full context."
        zh: 由 `/compact` 触发，还是因上下文已满而自动触发。
    - name: compact_summary
      type: string
      required: true
      summary: { en: The summary that was written., zh: 生成的摘要。 }
related: [claude PreCompact]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Keep each summary., zh: 保存每一份摘要。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "PostCompact": [
            {
              "hooks": [{ "type": "command", "command": "jq -r .compact_summary >> summaries.log" }]
            }
          ]
        }
      }
