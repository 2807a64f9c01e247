# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--bg, --background]
summary:
  en: Hand the task to a background session, print its id and return.
  zh: 把任务交给后台会话，打印会话 ID 后立即返回。
examples:
  - run: claude --bg "Find out why the nightly build fails"
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/agent-view
