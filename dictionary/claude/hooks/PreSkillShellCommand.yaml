# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [PreSkillShellCommand]
since: 2.1.332
evidence: observed
summary:
  en: Fires before a shell command in a skill's or custom command's text runs.
  zh: skill 或自定义命令正文中的 shell 命令运行之前触发。
blocks: true
blocking:
  en: Any `permissionDecision` other than `allow` keeps the command from running. So does any `updatedInput`, which is never applied.
  zh: "`permissionDecision` 只要不是 `allow`，命令就不会运行。给出 `updatedInput` 同样会阻止运行，其内容不会被采用。"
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
    - name: tool_name
      type: string
      required: true
      choices: [Bash, PowerShell]
      summary: { en: The shell that runs it., zh: 用来运行它的 shell。 }
    - name: tool_input
      type: object
      required: true
      summary:
        en: Its `command` is the line, with arguments filled in.
        zh: 其中的 `command` 是已代入参数的命令行。
    - name: tool_use_id
      type: string
      required: true
      summary: { en: An id for this command., zh: 这条命令的 ID。 }
    - name: command_name
      type: string
      required: true
      summary: { en: The skill or command that holds it., zh: 它所在的 skill 或命令。 }
    - name: command_source
      type: string
      summary: { en: Where that is defined., zh: 该 skill 或命令的来源。 }
    - name: invoked_by
      type: string
      required: true
      choices: [user, claude, other]
      summary: { en: Who loaded the skill., zh: 是谁加载了该 skill。 }
related: [claude PreToolUse]
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-agent-sdk
examples:
  - summary: { en: Check the commands that skills embed., zh: 检查 skill 中内嵌的命令。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "PreSkillShellCommand": [
            {
              "hooks": [{ "type": "command", "command": ".claude/hooks/check-command.sh" }]
            }
          ]
        }
      }
