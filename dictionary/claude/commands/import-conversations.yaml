# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [import-conversations]
since: 2.1.152
evidence: observed
hidden: true
summary:
  en: Take in exported conversations as sessions. It is undocumented.
  zh: 把导出的对话导入为会话。没有文档说明。
arguments:
  - name: exportPath
    complete: file
    summary:
      en: The export.
      zh: 导出的文件。
flags:
  - names: [--cwd]
    value: { name: dir }
    complete: directory
    summary:
      en: The folder that the sessions will belong to.
      zh: 导入的会话所属的目录。
    examples:
      - run: claude import-conversations export.zip --cwd archive
  - names: [--dry-run]
    summary:
      en: Only check the export's manifest.
      zh: 只校验导出内容的清单。
    examples:
      - run: claude import-conversations export.zip --dry-run
examples:
  - run: claude import-conversations export.zip
