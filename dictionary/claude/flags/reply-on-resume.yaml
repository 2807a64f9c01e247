# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--reply-on-resume]
since: 2.1.153
evidence: observed
hidden: true
summary:
  en: An undocumented switch. Only its name is known.
  zh: 未公开的开关，目前只知道它的名称。
examples:
  - run: claude --reply-on-resume
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
