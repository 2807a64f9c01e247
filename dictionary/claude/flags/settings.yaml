# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--settings]
since: 1.0.61
evidence: observed
value: { name: file-or-json }
complete: file
summary:
  en: Lay further settings over your own for this session, from a file or inline JSON.
  zh: 从文件或内联 JSON 读取额外设置，在本次会话中覆盖原有设置。
description:
  en: A value that starts with `{` and ends with `}` is JSON, and any other is a path. Its keys outrank your user, project
    and local settings, but not managed ones.
  zh: 以 `{` 开头、`}` 结尾的值按 JSON 处理，其他值都视为路径。其中的键优先于用户、项目和本地设置，但不高于托管设置。
combinations:
  - with: claude --setting-sources
    note:
      en: With an empty list of sources, none of your own settings files is read beside it.
      zh: 来源列表为空时，不再读取你自己的任何设置文件。
useCases:
  - en: Give a CI job its own permissions, hooks or environment variables.
    zh: 为 CI 任务单独指定权限、hook 或环境变量。
pitfalls:
  - en: A file that is not valid JSON does not stop the run. None of its settings apply, deny rules included.
    zh: 文件不是合法的 JSON 时运行不会中止，但其中的设置全部失效，包括拒绝规则。
  - en: Given twice, the values are not merged.
    zh: 重复传入时，各个值不会合并。
constraints:
  - id: valid-json
    early: true
    when: &loaded { any: [{ since: 1.0.94, evidence: observed }, { all: [{ command: claude }, { not: --help }] }] }
    value: { last: true, only: "^\\s*\\{[\\s\\S]*\\}\\s*$", is: json }
    otherwise: { verdict: rejected, error: invalid-json }
    message:
      en: The value of `{token}` is not valid JSON.
      zh: "`{token}` 的值不是合法的 JSON。"
    fix:
      en: Put it in single quotes, so that the shell keeps its double ones.
      zh: 请用单引号括起来，以免 shell 去掉其中的双引号。
  - id: file-exists
    early: true
    when: *loaded
    value: { last: true, except: &inline "^$|^\\s*\\{[\\s\\S]*\\}\\s*$", is: path }
    otherwise: { verdict: rejected, error: not-found }
    message:
      en: The value of `{token}` is neither a file nor a JSON object.
      zh: "`{token}` 的值既不是文件，也不是 JSON 对象。"
    fix:
      en: Check the path, which is relative to the current folder.
      zh: 请检查路径，它是相对于当前目录的。
  - id: not-a-folder
    early: true
    value: { last: true, except: *inline, is: file }
    when: *loaded
    otherwise:
      - { since: 2.1.88, evidence: observed, verdict: rejected }
      - verdict: misread
        effect:
          en: The session runs without those settings.
          zh: 会话照常运行，但不会应用这些设置。
    message:
      en: "`{token}` takes a file, not a folder."
      zh: "`{token}` 需要文件，而不是目录。"
  - id: file-is-json
    value: { from: file, is: json-object }
    otherwise:
      verdict: misread
      effect:
        en: The session starts, and none of the file's settings apply.
        zh: 会话照常启动，但文件中的设置全部不生效。
    message:
      en: '"{value}" does not hold a JSON object.'
      zh: “{value}”的内容不是 JSON 对象。
errors:
  invalid-json:
    prints: "Error: Invalid JSON provided to --settings"
  not-found:
    prints: "Error: Settings file not found"
examples:
  - run: claude -p hi --settings conf
    files: { conf/settings.json: "{}" }
    expect: { 2.1.87: misread, 2.1.88: rejected }
  - run: claude --settings '{"model":"sonnet"}'
  - run: claude -p hi --settings '{model:sonnet}'
    expect: { 2.1.358: rejected }
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/settings
