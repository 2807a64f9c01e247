# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: cmddict
names: [print]
plugin: cmddict-plugin-print
shortFor: claude --print
summary:
  en: Answer one prompt. With a schema, exit 0 means that the output matches it.
  zh: 回答一条提示词。带 schema 时，退出码 0 就表示输出符合它。
related: [claude --print, claude --json-schema]
examples:
  - run: cmddict print "Explain this project"
  - run: cmddict -p "List the endpoints" --schema-file endpoints.yaml
    summary:
      en: Get JSON that matches a schema in a file.
      zh: 获取符合文件中 schema 的 JSON。
