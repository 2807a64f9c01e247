# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--thinking-display]
since: 2.1.94
evidence: observed
hidden: true
value: { name: display }
choices: [summarized, omitted, { name: highlights, since: 2.1.277, evidence: observed }]
summary:
  en: Choose the form in which the model's thinking is returned. Undocumented.
  zh: 指定以何种形式返回模型的思考内容，官方未公开。
examples:
  - run: claude -p "Plan the migration" --thinking-display summarized
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
