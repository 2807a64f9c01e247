# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--effort]
value: { name: level }
choices: [low, medium, high, xhigh, max, ultracode]
summary:
  en: Set how hard the model thinks in this session.
  zh: 设置模型在本次会话中的思考强度。
examples:
  - run: claude -p "Find the race condition" --effort high
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/model-config
