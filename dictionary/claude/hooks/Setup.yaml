# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [Setup]
since: 2.1.10
evidence: observed
summary:
  en: Fires for `--init-only`, and for `--init` or `--maintenance` in print mode.
  zh: 使用 `--init-only`，或在 print 模式下使用 `--init`、`--maintenance` 时触发。
matcher:
  en: The value of `trigger`.
  zh: "`trigger` 字段的值。"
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
    - name: trigger
      type: string
      required: true
      choices: [init, maintenance]
      summary: { en: Which flag asked for it., zh: 由哪个参数触发。 }
pitfalls:
  - en: An ordinary start does not fire it. Use `SessionStart` for that.
    zh: 普通的启动不会触发它，那种场合请用 `SessionStart`。
related: [claude --init-only, claude --init, claude --maintenance, claude SessionStart]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Install dependencies once., zh: 一次性安装依赖。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "Setup": [
            {
              "matcher": "init",
              "hooks": [{ "type": "command", "command": "npm ci" }]
            }
          ]
        }
      }
