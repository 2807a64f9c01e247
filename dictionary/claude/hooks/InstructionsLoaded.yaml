# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [InstructionsLoaded]
since: 2.1.69
evidence: observed
summary:
  en: Fires when a `CLAUDE.md` or a rules file is read into the context.
  zh: "`CLAUDE.md` 或规则文件被载入上下文时触发。"
matcher:
  en: The value of `load_reason`.
  zh: "`load_reason` 字段的值。"
blocks: false
blocking:
  en: The exit code is ignored.
  zh: 退出码会被忽略。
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
    - name: file_path
      type: string
      required: true
      summary: { en: The file that was loaded., zh: 被载入的文件。 }
    - name: memory_type
      type: string
      required: true
      choices: [User, Project, Local, Managed]
      summary: { en: Its scope., zh: 它所属的层级。 }
    - name: load_reason
      type: string
      required: true
      choices: [session_start, nested_traversal, path_glob_match, include, compact]
      summary: { en: Why it was loaded., zh: 载入的原因。 }
    - name: globs
      type: array
      summary: { en: The rule's path patterns., zh: 规则的路径模式。 }
    - name: trigger_file_path
      type: string
      summary: { en: The file whose use caused the load., zh: 因访问哪个文件而载入。 }
    - name: parent_file_path
      type: string
      summary: { en: The file that included it., zh: 引入它的文件。 }
related: [claude /memory]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: See which instructions really load., zh: 查看实际载入了哪些指令文件。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "InstructionsLoaded": [
            {
              "hooks": [{ "type": "command", "command": "jq -r .file_path >> instructions.log" }]
            }
          ]
        }
      }
