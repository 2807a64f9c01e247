# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [Interrupt]
since: 2.1.335
evidence: observed
summary:
  en: Fires once when an interrupt ends the main conversation's turn.
  zh: 主对话的当前一轮被中断时触发一次。
description:
  en: It does not fire when the work goes on by itself, or when Claude Code is exiting.
  zh: 如果工作会自行继续，或 Claude Code 正在退出，则不会触发。
blocks: false
blocking:
  en: Its output is ignored.
  zh: 它的输出会被忽略。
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
      type: string
      appears: { en: After the first prompt., zh: 第一条提示词之后。 }
      summary: { en: The id of the prompt in hand., zh: 正在处理的提示词的 ID。 }
    - name: source
      type: string
      required: true
      choices: [user, session, system]
      summary: { en: Who ended the turn., zh: 是谁中断了本轮。 }
    - name: reason
      type: string
      required: true
      choices: [stop, permission_denied, rewind, other]
      summary: { en: What ended it., zh: 中断的原因。 }
    - name: via
      type: string
      choices: [terminal, client]
      appears: { en: When that is known., zh: 来源已知时。 }
      summary: { en: Where the stop came from., zh: 中断来自哪里。 }
related: [claude Stop]
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-agent-sdk
examples:
  - summary: { en: Log why turns were cut short., zh: 记录每次被中断的原因。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "Interrupt": [
            {
              "hooks": [{ "type": "command", "command": "jq -r .reason >> interrupts.log" }]
            }
          ]
        }
      }
