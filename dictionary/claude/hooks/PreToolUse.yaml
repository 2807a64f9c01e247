# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [PreToolUse]
since: 1.0.38
evidence: changelog
summary:
  en: Fires before a tool runs, and can allow, refuse or change the call.
  zh: 在工具运行之前触发，可以放行、拒绝或修改这次调用。
matcher:
  en: The tool's name, such as `Bash`, `Edit|Write` or `mcp__github__.*`.
  zh: 工具名称，如 `Bash`、`Edit|Write` 或 `mcp__github__.*`。
blocks: true
blocking:
  en: Exit 2 stops the call and shows stderr to Claude. So does a `permissionDecision` of `deny` in the JSON output.
  zh: 以 2 退出会阻止这次调用，并把 stderr 交给 Claude；在 JSON 输出中把 `permissionDecision` 设为 `deny` 也能阻止。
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
    - name: tool_use_id
      since: 2.0.43
      evidence: changelog
      type: string
      required: true
      summary: { en: The id of this call., zh: 本次调用的 ID。 }
useCases:
  - en: Keep Claude away from protected files or dangerous commands.
    zh: 不让 Claude 改动受保护的文件或执行危险命令。
  - en: Approve calls that you know to be safe, to save prompts.
    zh: 自动批准确定安全的调用，减少权限确认。
pitfalls:
  - en: Exit 1 does not block. A guard that crashes or is not found lets the call through.
    zh: 以 1 退出不会阻止调用。负责把关的脚本一旦崩溃或找不到，调用就会照常执行。
  - en: The matcher is a string that is compared with the tool's name. It is no permission rule, so `Bash(git *)` does not pick out git commands.
    zh: matcher 是与工具名称比较的字符串，不是权限规则，所以 `Bash(git *)` 并不能筛选出 git 命令。
history:
  - release: 2.0.10
    evidence: changelog
    note: { en: A hook can change the tool's input., zh: hook 可以修改工具的输入。 }
related: [claude PostToolUse, claude PermissionRequest]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Check each shell command before it runs., zh: 每条 shell 命令执行前先检查一遍。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "PreToolUse": [
            {
              "matcher": "Bash",
              "hooks": [{ "type": "command", "command": ".claude/hooks/check-command.sh" }]
            }
          ]
        }
      }
