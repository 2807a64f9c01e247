# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--append-system-prompt-file]
since: 2.0.33
evidence: observed
hidden: true
value: { name: file }
complete: file
summary:
  en: Add the text of a file after the built-in system prompt.
  zh: 把文件内容追加到内置系统提示词之后。
constraints:
  - id: file-exists
    value: { except: ^$, is: file }
    otherwise: { verdict: rejected, error: not-found }
    message:
      en: There is no file "{value}".
      zh: 文件“{value}”不存在。
    fix:
      en: Check the path, which is relative to the current folder. For the text itself, use `--append-system-prompt`.
      zh: 请检查路径，它是相对于当前目录的。如果要直接传文本，请用 `--append-system-prompt`。
  - id: text-or-file
    until: 2.1.283
    evidence: observed
    forbids: { flag: --append-system-prompt, matches: . }
    otherwise: { verdict: rejected, error: both }
    message:
      en: "`--append-system-prompt` and `{token}` cannot be used together."
      zh: "`--append-system-prompt` 不能与 `{token}` 同时使用。"
    fix:
      en: Move the text into the file.
      zh: 请把文本并入文件。
errors:
  not-found:
    prints: "Error: Append system prompt file not found"
  both:
    prints: "Error: Cannot use both --append-system-prompt and --append-system-prompt-file. Please use only one."
examples:
  - run: claude -p "Review src/" --append-system-prompt-file rules.md
    files: { rules.md: Answer in French. }
sources:
  - https://code.claude.com/docs/en/cli-reference
