# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--restricted]
since: 2.1.231..2.1.271
evidence: observed
summary:
  en: Take away the tools that run code or fetch pages, keep file tools inside the working folders, and skip your settings
    files.
  zh: 移除能运行代码或抓取网页的工具，把文件工具限制在工作目录内，并忽略你的设置文件。
examples:
  - run: claude -p "Review this patch" --restricted
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
