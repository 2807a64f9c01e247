# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--dangerously-load-development-channels]
since: 2.1.80
evidence: observed
hidden: true
value: { name: servers, arity: many }
looksLike: "^(plugin|server):"
repeatable: true
summary:
  en: Load channels that are not on the allowlist, to test one that you are writing.
  zh: 加载不在许可名单中的 channel，用于调试自己开发的 channel。
constraints:
  - id: tagged-entries
    when: { not: print-mode }
    value: { matches: "^(plugin:[^@]+@.+|server:.+)$" }
    otherwise: { verdict: rejected, error: untagged }
    message:
      en: '`{token}` takes `plugin:NAME@MARKETPLACE` or `server:NAME`, not "{value}".'
      zh: "`{token}` 需要 `plugin:NAME@MARKETPLACE` 或 `server:NAME`，而不是“{value}”。"
errors:
  untagged:
    prints: "--dangerously-load-development-channels entries must be tagged: {value}"
examples:
  - run: claude --dangerously-load-development-channels server:alerts
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/channels-reference
