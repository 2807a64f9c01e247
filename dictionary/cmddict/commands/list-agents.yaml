# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: cmddict
names: [list-agents, peers]
plugin: cmddict-plugin-list-agents
summary:
  en: List the live sessions that can be messaged, and the settings that would stop a message.
  zh: 列出可以接收消息的会话，以及会拦下消息的设置。
description:
  en: |
    It asks `/list-agents` in a throwaway session that runs no hook, is not saved and makes no model call. Subagents
    and teammates belong to a live session, so they are marked unavailable.
  zh: |
    它在一个临时会话里执行 `/list-agents`，该会话不运行 hook、不保存，也不调用模型。
    子代理和队友只属于正在运行的会话，因此标记为不可用。
flags:
  - names: [--json]
    summary:
      en: Print JSON, with the rows parsed into groups.
      zh: 以 JSON 输出，各行按分组解析。
exits:
  - code: 0
    summary:
      en: The sessions were listed, even if there are none.
      zh: 已列出会话，即使一个也没有。
  - code: 1
    summary:
      en: The release lacks the command, or it is unavailable here.
      zh: 该版本没有这条命令，或它在当前环境不可用。
related: [claude /list-agents]
examples:
  - run: cmddict list-agents
  - run: cmddict peers --json
