# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--append-subagent-system-prompt-file]
since: 2.1.261
evidence: observed
hidden: true
value: { name: file }
complete: file
summary:
  en: The form of `--append-subagent-system-prompt` that takes a file. Undocumented.
  zh: "`--append-subagent-system-prompt` 的文件形式，官方未公开。"
constraints:
  - id: file-exists
    value: { except: ^$, is: file }
    otherwise: { verdict: rejected, error: not-found }
    message:
      en: There is no file "{value}".
      zh: 文件“{value}”不存在。
    fix:
      en: Check the path, which is relative to the current folder. For the text itself, use `--append-subagent-system-prompt`.
      zh: 请检查路径，它是相对于当前目录的。如果要直接传文本，请用 `--append-subagent-system-prompt`。
  - id: text-or-file
    forbids: { flag: --append-subagent-system-prompt, matches: . }
    otherwise: { verdict: rejected, error: both }
    message:
      en: "`--append-subagent-system-prompt` and `{token}` cannot be used together."
      zh: "`--append-subagent-system-prompt` 不能与 `{token}` 同时使用。"
    fix:
      en: Move the text into the file.
      zh: 请把文本并入文件。
errors:
  not-found:
    prints: "Error: Append subagent system prompt file not found"
  both:
    prints: "Error: Cannot use both --append-subagent-system-prompt and --append-subagent-system-prompt-file. Please use
      only one."
examples:
  - run: claude -p "Audit the API" --append-subagent-system-prompt-file rules.md
    files: { rules.md: Quote line numbers. }
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
