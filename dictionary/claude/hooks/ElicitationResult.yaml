# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [ElicitationResult]
since: 2.1.63
evidence: observed
summary:
  en: Fires after you answer an MCP server's request, before the answer is sent.
  zh: 你回应 MCP 服务器的请求之后、回应发出之前触发。
matcher:
  en: The MCP server's name.
  zh: MCP 服务器的名称。
blocks: true
blocking:
  en: Exit 2 turns the answer into `decline`.
  zh: 以 2 退出会把回应改为 `decline`。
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
    - name: action
      type: string
      required: true
      choices: [accept, decline, cancel]
      summary: { en: What you chose., zh: 你的选择。 }
    - name: mode
      type: string
      choices: [form, url]
      summary: { en: "A form, or a page to open.", zh: 填写表单，还是打开网页。 }
    - name: elicitation_id
      type: string
      summary: { en: The request's id., zh: 请求的 ID。 }
    - name: content
      type: object
      summary: { en: What you entered., zh: 你填写的内容。 }
related: [claude Elicitation]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Log how requests were answered., zh: 记录每个请求的处理结果。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "ElicitationResult": [
            {
              "matcher": "tickets",
              "hooks": [{ "type": "command", "command": "jq -r .action >> answers.log" }]
            }
          ]
        }
      }
