# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--file]
since: 2.1.6..2.1.41
evidence: observed
value: { name: specs, arity: many }
looksLike: "^\\S+:"
repeatable: true
summary:
  en: Download uploaded files at start-up, each given as `FILE_ID:PATH`. It does not attach local files.
  zh: 启动时下载已上传的文件，格式为 `FILE_ID:PATH`；它不能用来附加本地文件。
examples:
  - run: claude -p "Summarise notes.txt" --file file_abc:notes.txt
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
