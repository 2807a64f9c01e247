# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [SessionStart]
since: 1.0.62
evidence: observed
summary:
  en: Fires when a session starts or resumes, and again after it is cleared or compacted.
  zh: 会话启动或恢复时触发，清空或压缩之后也会再次触发。
matcher:
  en: The value of `source`.
  zh: "`source` 字段的值。"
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
    - name: source
      type: string
      required: true
      choices: [startup, resume, clear, compact, fork]
      summary: { en: How the session began., zh: 会话是如何开始的。 }
    - name: model
      type: string
      summary: { en: The model's id., zh: 模型 ID。 }
    - name: agent_type
      type: string
      appears: { en: With `--agent`., zh: 使用了 `--agent` 时。 }
      summary: { en: The agent's name., zh: agent 的名称。 }
    - name: session_title
      type: string
      appears: { en: If it has one., zh: 已命名时。 }
      summary: { en: The session's name., zh: 会话名称。 }
environment:
  - name: CLAUDE_ENV_FILE
    summary:
      en: A file to which the hook can append `export` lines for later Bash commands.
      zh: hook 可以向这个文件追加 `export` 语句，供之后的 Bash 命令使用。
useCases:
  - en: "Give Claude recent commits or open issues: what the hook prints joins the context."
    zh: 把最近的提交或待办 issue 告诉 Claude：hook 的输出会进入上下文。
  - en: Set environment variables for the session.
    zh: 为会话设置环境变量。
pitfalls:
  - en: Without a matcher it runs again after each `/clear` and compaction. Use `startup` for work that is needed once.
    zh: 不写 matcher 时，每次 `/clear` 和压缩之后都会再运行。只需做一次的事情请匹配 `startup`。
related: [claude SessionEnd, claude Setup]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Start each session with the latest commits., zh: 每次启动会话时带上最近的提交。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "SessionStart": [
            {
              "matcher": "startup",
              "hooks": [{ "type": "command", "command": "git log --oneline -5" }]
            }
          ]
        }
      }
