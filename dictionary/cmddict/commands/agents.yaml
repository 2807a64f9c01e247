# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: cmddict
names: [agents]
plugin: cmddict-plugin-agents
shortFor: claude agents
summary:
  en: Open the agent view, or list, filter and wait for sessions.
  zh: 打开 agent view，或者列出、筛选、等待会话。
related: [claude agents]
examples:
  - run: cmddict agents --json --all
  - run: cmddict agents --table --state blocked,failed
    summary:
      en: See the sessions that need you.
      zh: 查看需要你处理的会话。
