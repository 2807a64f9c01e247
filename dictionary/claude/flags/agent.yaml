# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--agent]
value: { name: agent }
summary:
  en: Run the whole session as a named agent, with its prompt, tools and model.
  zh: 以指定 agent 的身份运行整个会话，沿用它的提示词、工具和模型。
examples:
  - run: claude --agent Plan
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/sub-agents
