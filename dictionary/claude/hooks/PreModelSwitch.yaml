# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: hook
parent: claude
names: [PreModelSwitch]
since: 2.1.251
evidence: observed
summary:
  en: Fires before a requested change of model, and can refuse it.
  zh: 应要求切换模型之前触发，可以拒绝切换。
blocks: true
blocking:
  en: A `permissionDecision` of `deny` cancels the switch. `ask` has the user confirm it, and refuses where nobody can be asked.
  zh: "`permissionDecision` 为 `deny` 时取消切换；为 `ask` 时请用户确认，无人可问则拒绝。"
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
    - name: from_model
      type: string
      required: true
      summary: { en: The id of the old model., zh: 原模型的 ID。 }
    - name: to_model
      type: string
      required: true
      summary: { en: The id of the new model., zh: 新模型的 ID。 }
    - name: requested_model
      type: [string, "null"]
      required: true
      summary:
        en: What was asked for, or `null` for the default.
        zh: 请求的模型名；选择默认模型时为 `null`。
    - name: source
      type: string
      required: true
      choices: [command, picker, sdk]
      summary: { en: What caused the switch., zh: 切换由什么引起。 }
    - name: context_tokens
      type: number
      required: true
      summary:
        en: How many tokens the next request sends again.
        zh: 下一次请求要重新发送的 token 数。
    - name: prompt_cache_warm
      type: boolean
      required: true
      summary:
        en: Whether the old model's cache is probably still live.
        zh: 原模型的提示词缓存是否很可能仍然有效。
    - name: cache_ttl
      type: string
      required: true
      choices: [5m, 1h]
      summary: { en: The cache's lifetime., zh: 缓存的有效期。 }
    - name: estimated_cache_write_usd
      type: number
      required: true
      summary: { en: What caching the context again would cost., zh: 重新缓存上下文的预估费用。 }
    - name: pricing
      type: string
      required: true
      choices: [configured, catalog, default]
      summary: { en: Which prices the estimate uses., zh: 估算所依据的价格来源。 }
related: [claude PostModelSwitch, claude /model]
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-agent-sdk
examples:
  - summary:
      en: Vet each switch, which forfeits the prompt cache.
      zh: 切换会使提示词缓存失效，所以先检查一下。
    file: .claude/settings.json
    text: |
      {
        "hooks": {
          "PreModelSwitch": [
            {
              "hooks": [{ "type": "command", "command": ".claude/hooks/check-switch.sh" }]
            }
          ]
        }
      }
