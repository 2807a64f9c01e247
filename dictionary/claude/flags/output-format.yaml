# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--output-format]
value: { name: format }
choices: [text, json, stream-json]
default: text
summary:
  en: Print the result as text, as one JSON object, or as a stream of JSON events.
  zh: 以文本、单个 JSON 对象或 JSON 事件流的形式输出结果。
examples:
  - run: claude -p "List the TODOs" --output-format json
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/headless
