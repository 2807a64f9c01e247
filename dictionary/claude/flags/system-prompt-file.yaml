# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--system-prompt-file]
since: 1.0.55
evidence: observed
hidden: true
value: { name: file }
complete: file
summary:
  en: Use the text of a file in place of the built-in system prompt.
  zh: 用文件内容取代内置的系统提示词。
constraints:
  - id: file-exists
    value: { except: ^$, is: file }
    otherwise: { verdict: rejected, error: not-found }
    message:
      en: There is no file "{value}".
      zh: 文件“{value}”不存在。
    fix:
      en: Check the path, which is relative to the current folder. For the text itself, use `--system-prompt`.
      zh: 请检查路径，它是相对于当前目录的。如果要直接传文本，请用 `--system-prompt`。
  - id: text-or-file
    until: 2.1.283
    evidence: observed
    forbids: { flag: --system-prompt, matches: . }
    otherwise: { verdict: rejected, error: both }
    message:
      en: "`--system-prompt` and `{token}` cannot be used together."
      zh: "`--system-prompt` 不能与 `{token}` 同时使用。"
    fix:
      en: Move the text into the file.
      zh: 请把文本并入文件。
errors:
  not-found:
    prints: "Error: System prompt file not found"
  both:
    prints: "Error: Cannot use both --system-prompt and --system-prompt-file. Please use only one."
examples:
  - run: claude -p "Good morning" --system-prompt-file translator.md
    files: { translator.md: Translate into German. }
  - run: claude -p hi --system-prompt "Be brief." --system-prompt-file role.md
    files: { role.md: You review code. }
    expect: { 2.1.280: rejected, 2.1.358: accepted }
sources:
  - https://code.claude.com/docs/en/cli-reference
