# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--system-prompt]
since: 0.2.109
evidence: observed
value: { name: prompt }
summary:
  en: Use your own system prompt in place of the built-in one.
  zh: 用你自己的系统提示词取代内置的提示词。
description:
  en: The model gets your text and none of the built-in guidance on tools, coding and safety. The tools themselves remain.
  zh: 模型只会收到你的文本，不再有关于工具、编码和安全的内置指引；工具本身仍然保留。
useCases:
  - en: Build a translator or a classifier, for which coding guidance is only noise.
    zh: 构建翻译器或分类器，这类任务用不上编码指引。
pitfalls:
  - en: For coding work, `--append-system-prompt` is nearly always what you want.
    zh: 做编码任务时，多数情况下应该用 `--append-system-prompt`。
  - en: The value is text. For a path, use `--system-prompt-file`.
    zh: 参数是文本；要传路径请用 `--system-prompt-file`。
examples:
  - run: claude -p "Good morning" --system-prompt "Translate into German."
related: [claude --system-prompt-file, claude --append-system-prompt]
sources:
  - https://code.claude.com/docs/en/cli-reference
