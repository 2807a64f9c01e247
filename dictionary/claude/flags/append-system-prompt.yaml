# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--append-system-prompt]
since: 0.2.118
evidence: observed
value: { name: prompt }
summary:
  en: Add your own instructions after the built-in system prompt.
  zh: 在内置系统提示词之后追加你自己的指令。
description:
  en: The built-in prompt, with its guidance on tools and coding, stays as it is, and your text follows it. This is the
    safer way to steer a run.
  zh: 内置提示词及其中关于工具和编码的指引保持不变，你的文本接在其后。这是引导 Claude 时更稳妥的做法。
combinations:
  - with: claude --system-prompt
    note:
      en: The text is added after your own system prompt.
      zh: 文本会追加在你自己的系统提示词之后。
useCases:
  - en: Set a role or an output style for a script, and keep the task in the prompt.
    zh: 为脚本设定角色或输出风格，任务本身仍写在提示词里。
pitfalls:
  - en: Given twice, only the last text counts.
    zh: 重复传入时只有最后一段文本生效。
  - en: The value is text. For a path, use `--append-system-prompt-file`.
    zh: 参数是文本；要传路径请用 `--append-system-prompt-file`。
examples:
  - run: claude -p "Review src/" --append-system-prompt "Answer in French."
related: [claude --append-system-prompt-file, claude --system-prompt-snapshot]
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/headless
