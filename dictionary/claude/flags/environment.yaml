# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--environment]
since: 2.1.198..2.1.231
evidence: observed
value: { name: id }
summary:
  en: Run a new cloud session on one of your self-hosted environments.
  zh: 在你的自托管环境中运行新的云端会话。
examples:
  - run: claude -p "Run the smoke tests" --environment ccpool_abc123
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/self-hosted-environments-testing
