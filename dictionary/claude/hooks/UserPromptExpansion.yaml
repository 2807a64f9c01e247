# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [UserPromptExpansion]
since: 2.1.116
evidence: observed
summary:
  en: Fires when a command that you typed expands into a prompt.
  zh: 你输入的命令被展开成提示词时触发。
matcher:
  en: The command's or skill's name.
  zh: 命令或 skill 的名称。
blocks: true
blocking:
  en: Exit 2 stops the expansion.
  zh: 以 2 退出会阻止展开。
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
    - name: expansion_type
      type: string
      required: true
      choices: [slash_command, mcp_prompt]
      summary:
        en: A skill or custom command, or an MCP server's prompt.
        zh: 是 skill 或自定义命令，还是 MCP 服务器提供的提示词。
    - name: command_name
      type: string
      required: true
      summary: { en: The command's name., zh: 命令名称。 }
    - name: command_args
      type: string
      required: true
      summary: { en: Its arguments., zh: 命令的参数。 }
    - name: command_source
      type: string
      summary: { en: Where it is defined., zh: 命令的来源。 }
    - name: prompt
      type: string
      required: true
      summary: { en: The text as typed., zh: 输入的原文。 }
related: [claude UserPromptSubmit]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Guard a `/deploy` command of your own., zh: 为自定义的 `/deploy` 命令把关。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "UserPromptExpansion": [
            {
              "matcher": "deploy",
              "hooks": [{ "type": "command", "command": ".claude/hooks/may-deploy.sh" }]
            }
          ]
        }
      }
