# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--plugin-url]
since: 2.1.129
evidence: observed
value: { name: url }
repeatable: true
summary:
  en: Download a zipped plugin and load it for this session.
  zh: 下载 zip 格式的插件并在本次会话中加载。
constraints:
  - id: takes-url
    value: { matches: ^\s*\w+:// }
    otherwise:
      verdict: misread
      effect:
        en: The session starts without the plugin.
        zh: 会话照常启动，但不会加载该插件。
    message:
      en: '`{token}` takes a full URL, not "{value}".'
      zh: "`{token}` 需要完整的 URL，而不是“{value}”。"
    fix:
      en: For a local plugin, use `--plugin-dir`.
      zh: 本地插件请用 `--plugin-dir`。
examples:
  - run: claude --plugin-url https://example.com/linter.zip
related: [claude --plugin-dir]
sources:
  - https://code.claude.com/docs/en/cli-reference
