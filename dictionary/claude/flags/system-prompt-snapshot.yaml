# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--system-prompt-snapshot]
since: 2.1.257
evidence: observed
value: { name: on|off }
choices: ["on", "off"]
summary:
  en: Say whether a conversation keeps its first system prompt, even when it is resumed with another.
  zh: 指定对话是否一直沿用最初的系统提示词，即使恢复时传入了新的提示词。
examples:
  - run: claude --continue --append-system-prompt "Be brief." --system-prompt-snapshot off
related: [claude --system-prompt, claude --append-system-prompt]
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
