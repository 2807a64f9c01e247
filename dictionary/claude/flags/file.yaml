# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--file]
since: 2.1.8
evidence: observed
value: { name: specs, arity: many }
looksLike: "^\\S+:"
repeatable: true
summary:
  en: Download uploaded files at start-up, each given as `FILE_ID:PATH`. It does not attach local files.
  zh: 启动时下载已上传的文件，格式为 `FILE_ID:PATH`；它不能用来附加本地文件。
environment:
  - name: CLAUDE_CODE_SESSION_ACCESS_TOKEN
    summary:
      en: The token for the download. Without it the launch fails.
      zh: 下载所用的令牌，没有它就无法启动。
constraints:
  - id: not-a-local-file
    value: { matches: "^[^:]{2,}:." }
    otherwise: { verdict: rejected, error: needs-token }
    message:
      en: "`{token}` downloads uploaded files, given as `FILE_ID:PATH`. It does not read a local one."
      zh: "`{token}` 用于下载已上传的文件，格式为 `FILE_ID:PATH`，不能读取本地文件。"
    fix:
      en: "Name the file in the prompt, or pipe it in: `claude -p < FILE`."
      zh: 请在提示词中提到该文件，或通过标准输入传入：`claude -p < FILE`。
errors:
  needs-token:
    prints: "Error: Session token required for file downloads."
examples:
  - run: claude -p "Summarise notes.txt" --file file_abc:notes.txt
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
