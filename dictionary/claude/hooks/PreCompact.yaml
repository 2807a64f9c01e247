# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [PreCompact]
since: 1.0.48
evidence: changelog
summary:
  en: Fires before the conversation is compacted.
  zh: 压缩对话之前触发。
matcher:
  en: The value of `trigger`.
  zh: "`trigger` 字段的值。"
blocks: true
blocking:
  en: From 2.1.105, exit 2 stops the compaction.
  zh: 从 2.1.105 起，以 2 退出会阻止压缩。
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
    - name: custom_instructions
      type: [string, "null"]
      required: true
      summary: { en: What was typed after `/compact`., zh: "`/compact` 后面输入的内容。" }
useCases:
  - en: Save the whole conversation before it is summarized.
    zh: 在对话被总结之前保存完整的记录。
history:
  - release: 2.1.105
    evidence: changelog
    note: { en: A hook can block the compaction., zh: hook 可以阻止压缩。 }
related: [claude PostCompact, claude /compact]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Keep a copy before each automatic compaction., zh: 每次自动压缩前留一份副本。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "PreCompact": [
            {
              "matcher": "auto",
              "hooks": [{ "type": "command", "command": ".claude/hooks/save-transcript.sh" }]
            }
          ]
        }
      }
