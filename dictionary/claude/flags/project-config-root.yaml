# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--project-config-root]
since: 2.1.275
evidence: observed
hidden: true
value: { name: directory }
summary:
  en: An undocumented flag that takes a folder.
  zh: 未公开的 flag，参数是一个目录。
constraints:
  - id: absolute-path
    value: { except: ^$, matches: "^([/\\\\]|[A-Za-z]:)" }
    otherwise: { verdict: rejected, error: not-absolute }
    message:
      en: "`{token}` takes an absolute path."
      zh: "`{token}` 需要绝对路径。"
  - id: folder-exists
    value: { except: ^$, is: directory }
    otherwise: { verdict: rejected, error: not-found }
    message:
      en: There is no folder "{value}".
      zh: 目录“{value}”不存在。
errors:
  not-absolute:
    prints: "Error: --project-config-root must be an absolute local path"
  not-found:
    prints: "Error: --project-config-root is not an existing directory"
examples:
  - run: claude --project-config-root "$PWD"
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
