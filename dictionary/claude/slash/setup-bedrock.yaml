# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/setup-bedrock]
since: 0.2.9..2.1.111
evidence: changelog
hidden: true
terminalOnly: true
summary:
  en: Set up credentials, region and models for Amazon Bedrock.
  zh: 配置 Amazon Bedrock 的凭据、区域和模型。
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /setup-bedrock
