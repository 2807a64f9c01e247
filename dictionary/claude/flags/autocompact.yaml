# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--autocompact]
since: 2.1.221
evidence: observed
value: { name: auto|tokens }
summary:
  en: Choose how large the conversation may grow before it is compacted.
  zh: 设置对话增长到多大时自动压缩。
constraints:
  - id: takes-size
    early: true
    value:
      matches: ^\s*([Aa]uto|AUTO|[1-9]\d\d|1000|[1-9]\d{5,}|[1-9]\d*([,_]\d{3})+|[1-9]\d{2,}(\.\d+)?[kK]|(0?\.[1-9]\d*|[1-9][\d.]*)[mM])\s*$
    otherwise: { verdict: rejected, error: invalid-value }
    message:
      en: '`{token}` takes `auto` or at least 100,000 tokens, not "{value}".'
      zh: "`{token}` 需要 `auto` 或不少于 100,000 的 token 数，而不是“{value}”。"
    fix:
      en: Write a size such as `200000`, `200k` or `1m`.
      zh: 请写成 `200000`、`200k` 或 `1m` 这样的形式。
examples:
  - run: claude --autocompact 300k
  - run: claude --autocompact 50k
    expect: { 2.1.358: rejected }
sources:
  - https://code.claude.com/docs/en/cli-reference
