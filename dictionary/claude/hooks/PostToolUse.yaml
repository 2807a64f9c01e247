# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [PostToolUse]
since: 1.0.38
evidence: changelog
summary:
  en: Fires after a tool call succeeds.
  zh: 在工具调用成功之后触发。
matcher:
  en: The tool's name, such as `Bash`, `Edit|Write` or `mcp__github__.*`.
  zh: 工具名称，如 `Bash`、`Edit|Write` 或 `mcp__github__.*`。
blocks: false
blocking:
  en: The tool has already run. Exit 2 shows stderr to Claude.
  zh: 工具已经运行完毕。以 2 退出会把 stderr 交给 Claude。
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
      since: 1.0.41
      evidence: changelog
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
    - name: tool_response
      required: true
      summary: { en: What the tool returned., zh: 工具返回的结果。 }
    - name: tool_use_id
      since: 2.0.43
      evidence: changelog
      type: string
      required: true
      summary: { en: The id of this call., zh: 本次调用的 ID。 }
    - name: duration_ms
      since: 2.1.119
      evidence: changelog
      type: number
      summary: { en: How long the tool ran., zh: 工具运行的毫秒数。 }
useCases:
  - en: Format or lint each file that Claude edits.
    zh: 对 Claude 编辑过的每个文件做格式化或 lint。
  - en: Keep an audit log of commands.
    zh: 记录命令的审计日志。
pitfalls:
  - en: A call that fails fires `PostToolUseFailure` instead.
    zh: 调用失败时触发的是 `PostToolUseFailure`。
  - en: "`Edit|Write` misses files that a shell command changes."
    zh: "`Edit|Write` 捕捉不到由 shell 命令改动的文件。"
related: [claude PreToolUse, claude PostToolUseFailure, claude PostToolBatch]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Format each edited file., zh: 格式化每个被编辑的文件。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "PostToolUse": [
            {
              "matcher": "Edit|Write",
              "hooks": [{ "type": "command", "command": "jq -r .tool_input.file_path | xargs npx prettier --write" }]
            }
          ]
        }
      }
