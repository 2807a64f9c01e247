# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [open]
since: 2.1.69
until: 2.1.70
evidence: observed
summary:
  en: Join a session of `claude server` by its link. It was never documented.
  zh: 通过链接接入 `claude server` 的会话。该命令从未写入官方文档。
arguments:
  - name: url
    summary:
      en: A `cc://` link.
      zh: 一个 `cc://` 链接。
flags:
  - names: [--print, -p]
    value: { name: prompt, arity: optional }
    summary:
      en: Answer one prompt and exit.
      zh: 回答一条提示词后退出。
    examples:
      - run: claude open "$URL" --print hi
  - names: [--output-format]
    value: { name: format }
    default: text
    summary:
      en: The form of the answer.
      zh: 回答的输出格式。
    examples:
      - run: claude open "$URL" --output-format json
examples:
  - run: claude open "$URL"
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
