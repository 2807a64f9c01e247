# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [Stop]
since: 1.0.38
evidence: changelog
summary:
  en: Fires when Claude finishes answering.
  zh: Claude 回答完毕时触发。
blocks: true
blocking:
  en: Exit 2 makes Claude carry on, with stderr as the reason.
  zh: 以 2 退出会让 Claude 继续工作，stderr 的内容即为理由。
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
    - name: stop_hook_active
      type: boolean
      required: true
      summary:
        en: Whether a hook has already kept this turn going.
        zh: 本轮是否已经被 hook 要求继续过。
    - name: last_assistant_message
      since: 2.1.47
      evidence: changelog
      type: string
      summary: { en: The text of the last answer., zh: 最后一条回答的文本。 }
    - name: background_tasks
      since: 2.1.145
      evidence: changelog
      type: array
      summary: { en: The background work that is still going., zh: 仍在进行的后台任务。 }
    - name: session_crons
      since: 2.1.145
      evidence: changelog
      type: array
      summary: { en: The session's scheduled prompts., zh: 本会话的定时任务。 }
useCases:
  - en: Keep Claude working until the tests pass.
    zh: 让 Claude 一直做到测试通过为止。
  - en: Signal that a long task is done.
    zh: 在耗时的任务完成时发出提醒。
pitfalls:
  - en: A hook that always blocks keeps the turn going. Check `stop_hook_active`; current releases give up after 8 blocks in a row.
    zh: 总是阻止的 hook 会让本轮停不下来。请检查 `stop_hook_active`；当前版本在连续阻止 8 次后会强制结束。
  - en: It does not fire when you interrupt, nor after an API error.
    zh: 被你中断或遇到 API 错误时不会触发。
history:
  - release: 1.0.41
    evidence: changelog
    note: { en: Subagents fire `SubagentStop` instead., zh: 子代理改为触发 `SubagentStop`。 }
related: [claude SubagentStop, claude StopFailure, claude Interrupt]
sources:
  - https://code.claude.com/docs/en/hooks
examples:
  - summary: { en: Send Claude back while the tests fail., zh: 测试不通过就让 Claude 继续修。 }
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "Stop": [
            {
              "hooks": [{ "type": "command", "command": "npm test >&2 || exit 2" }]
            }
          ]
        }
      }
