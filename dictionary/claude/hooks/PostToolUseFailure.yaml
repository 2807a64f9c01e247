# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [PostToolUseFailure]
since: 2.0.56
evidence: observed
summary:
  en: Fires after a tool call that started and then failed.
  zh: 在工具开始运行但执行失败之后触发。
matcher:
  en: The tool's name, such as `Bash`, `Edit|Write` or `mcp__github__.*`.
  zh: 工具名称，如 `Bash`、`Edit|Write` 或 `mcp__github__.*`。
blocks: false
blocking:
  en: The tool has already failed. Exit 2 shows stderr to Claude.
  zh: 工具已经失败。以 2 退出会把 stderr 交给 Claude。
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
    - name: tool_name
      type: string
      required: true
      summary: { en: The tool's name., zh: 工具名称。 }
    - name: tool_input
      type: object
      required: true
      summary: { en: "Its arguments, which differ from tool to tool.", zh: 工具的参数，因工具而异。 }
    - name: tool_use_id
      type: string
      required: true
      summary: { en: The id of this call., zh: 本次调用的 ID。 }
    - name: error
      type: string
      required: true
      summary: { en: What went wrong., zh: 错误信息。 }
    - name: is_interrupt
      type: boolean
      summary: { en: Whether an interrupt caused it., zh: 失败是否由中断引起。 }
    - name: duration_ms
      since: 2.1.119
      evidence: changelog
      type: number
      summary: { en: How long the tool ran., zh: 工具运行的毫秒数。 }
related: [claude PostToolUse]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Log the commands that fail., zh: 记录失败的命令。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "PostToolUseFailure": [
            {
              "matcher": "Bash",
              "hooks": [{ "type": "command", "command": "jq -r .error >> failures.log" }]
            }
          ]
        }
      }
