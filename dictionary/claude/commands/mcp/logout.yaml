# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude mcp
names: [logout]
since: 2.1.186
evidence: observed
summary:
  en: Forget a server's OAuth credentials.
  zh: 删除某个服务器的 OAuth 凭据。
arguments:
  - name: name
    summary:
      en: The server.
      zh: 服务器名称。
related: [claude mcp login]
sources:
  - https://code.claude.com/docs/en/mcp
examples:
  - run: claude mcp logout docs
