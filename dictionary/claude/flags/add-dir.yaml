# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--add-dir]
value: { name: directories, arity: many }
complete: directory
looksLike: ^\S+$|^(~|\.{0,2}/|[A-Za-z]:[\\/])
repeatable: true
summary:
  en: Let Claude read and edit files in further folders.
  zh: 允许 Claude 读写其他目录中的文件。
examples:
  - run: claude -p "Compare the two clients" --add-dir ../sdk
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/permissions
