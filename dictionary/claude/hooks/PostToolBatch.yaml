# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [PostToolBatch]
since: 2.1.118
evidence: observed
summary:
  en: Fires once when all calls of a batch are done, before the model is asked again.
  zh: 一批工具调用全部结束后、再次请求模型之前触发一次。
blocks: true
blocking:
  en: Exit 2 ends the loop before the next model call.
  zh: 以 2 退出会在下一次请求模型之前结束循环。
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
    - name: effort
      since: 2.1.133
      evidence: changelog
      type: object
      appears: { en: If the model has effort levels., zh: 模型支持思考强度时。 }
      summary: { en: Its `level` is the effort level., zh: 其中的 `level` 是当前的思考强度。 }
    - name: agent_id
      type: string
      appears: { en: Inside a subagent., zh: 在子代理中触发时。 }
      summary: { en: The subagent's id., zh: 子代理的 ID。 }
    - name: agent_type
      type: string
      appears:
        en: Inside a subagent, or with `--agent`.
        zh: 在子代理中触发或使用了 `--agent` 时。
      summary: { en: The agent's name., zh: agent 的名称。 }
    - name: tool_calls
      type: array
      required: true
      summary:
        en: Each call's name, input, id and response.
        zh: 每次调用的名称、输入、ID 和结果。
related: [claude PostToolUse]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary:
      en: Check types once a batch, not once an edit.
      zh: 每批调用只做一次类型检查，而不是每次编辑都做。
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "PostToolBatch": [
            {
              "hooks": [{ "type": "command", "command": ".claude/hooks/typecheck.sh" }]
            }
          ]
        }
      }
