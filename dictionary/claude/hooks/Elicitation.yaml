# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [Elicitation]
since: 2.1.63
evidence: observed
summary:
  en: Fires when an MCP server asks you for input, and can answer for you.
  zh: MCP 服务器向你索取输入时触发，可以代你作答。
matcher:
  en: The MCP server's name.
  zh: MCP 服务器的名称。
blocks: true
blocking:
  en: Exit 2 declines the request.
  zh: 以 2 退出会拒绝该请求。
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
    - name: mcp_server_name
      type: string
      required: true
      summary: { en: The server that asks., zh: 发起请求的服务器。 }
    - name: message
      type: string
      required: true
      summary: { en: Its question., zh: 服务器的提问。 }
    - name: mode
      type: string
      choices: [form, url]
      summary: { en: "A form, or a page to open.", zh: 填写表单，还是打开网页。 }
    - name: url
      type: string
      summary: { en: The page to open., zh: 要打开的网页。 }
    - name: elicitation_id
      type: string
      summary: { en: The request's id., zh: 请求的 ID。 }
    - name: requested_schema
      type: object
      summary: { en: The form's JSON Schema., zh: 表单的 JSON Schema。 }
related: [claude ElicitationResult]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Fill in one server's forms from a script., zh: 用脚本填写某个服务器的表单。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "Elicitation": [
            {
              "matcher": "tickets",
              "hooks": [{ "type": "command", "command": ".claude/hooks/fill-form.sh" }]
            }
          ]
        }
      }
