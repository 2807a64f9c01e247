# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [SubagentStop]
since: 1.0.41
evidence: changelog
summary:
  en: Fires when a subagent finishes answering.
  zh: 子代理回答完毕时触发。
matcher:
  en: The agent's name, such as `Explore` or one of your own.
  zh: agent 的名称，如 `Explore` 或你自定义的名称。
blocks: true
blocking:
  en: Exit 2 makes the subagent carry on.
  zh: 以 2 退出会让子代理继续工作。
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
    - name: permission_mode
      type: string
      summary: { en: The permission mode in force., zh: 当前的权限模式。 }
    - name: agent_id
      since: 2.0.42
      evidence: changelog
      type: string
      required: true
      summary: { en: The subagent's id., zh: 子代理的 ID。 }
    - name: agent_type
      type: string
      summary: { en: The agent's name., zh: agent 的名称。 }
    - name: agent_transcript_path
      since: 2.0.42
      evidence: changelog
      type: string
      required: true
      summary: { en: The file of the subagent's own conversation., zh: 子代理自己的对话记录文件。 }
    - name: stop_hook_active
      type: boolean
      required: true
      summary:
        en: Whether a hook has already kept this turn going.
        zh: 本轮是否已经被 hook 要求继续过。
    - name: last_assistant_message
      since: 2.1.47
      evidence: changelog
      type: string
      summary: { en: The text of the last answer., zh: 最后一条回答的文本。 }
    - name: background_tasks
      since: 2.1.145
      evidence: changelog
      type: array
      summary: { en: The background work that is still going., zh: 仍在进行的后台任务。 }
    - name: session_crons
      since: 2.1.145
      evidence: changelog
      type: array
      summary: { en: The session's scheduled prompts., zh: 本会话的定时任务。 }
useCases:
  - en: Check a subagent's work before it reports back.
    zh: 在子代理汇报之前检查它的成果。
pitfalls:
  - en: "`transcript_path` is the main session's. The subagent's is `agent_transcript_path`."
    zh: "`transcript_path` 属于主会话，子代理的对话记录在 `agent_transcript_path`。"
related: [claude SubagentStart, claude Stop]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Check the reviewer's report., zh: 检查 reviewer 给出的报告。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "SubagentStop": [
            {
              "matcher": "reviewer",
              "hooks": [{ "type": "command", "command": ".claude/hooks/check-review.sh" }]
            }
          ]
        }
      }
