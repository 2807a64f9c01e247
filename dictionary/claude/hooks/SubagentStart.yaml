# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [SubagentStart]
since: 2.0.44
evidence: observed
summary:
  en: Fires when a subagent is started.
  zh: 子代理启动时触发。
matcher:
  en: The agent's name, such as `Explore` or one of your own.
  zh: agent 的名称，如 `Explore` 或你自定义的名称。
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
    - name: agent_id
      type: string
      required: true
      summary: { en: The subagent's id., zh: 子代理的 ID。 }
    - name: agent_type
      type: string
      required: true
      summary: { en: The agent's name., zh: agent 的名称。 }
related: [claude SubagentStop]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Log each `Explore` subagent., zh: 记录每个 `Explore` 子代理。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "SubagentStart": [
            {
              "matcher": "Explore",
              "hooks": [{ "type": "command", "command": "jq -r .agent_id >> agents.log" }]
            }
          ]
        }
      }
