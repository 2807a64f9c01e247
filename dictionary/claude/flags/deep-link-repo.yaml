# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--deep-link-repo]
since: 2.1.81
evidence: observed
hidden: true
value: { name: slug }
summary:
  en: An undocumented flag that takes the slug of a repository.
  zh: 未公开的 flag，参数是仓库的简称。
examples:
  - run: claude --deep-link-repo acme/site
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
