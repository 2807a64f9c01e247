# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude plugin
names: [tag]
since: 2.1.118
evidence: observed
summary:
  en: Tag a plugin's release in git, once its manifest and marketplace entry agree.
  zh: 确认插件清单与市场条目一致后，为这次发布打上 git 标签。
arguments:
  - name: path
    arity: optional
    complete: directory
    summary:
      en: The plugin's folder.
      zh: 插件所在的目录。
flags:
  - names: [--dry-run]
    summary:
      en: Only show the tag.
      zh: 只显示标签，不实际创建。
    examples:
      - run: claude plugin tag --dry-run
  - names: [--force, -f]
    summary:
      en: Tag despite uncommitted changes or an existing tag.
      zh: 即使有未提交的改动或标签已存在，也照样创建。
    examples:
      - run: claude plugin tag --force
  - names: [--message, -m]
    value: { name: msg }
    summary:
      en: The tag's message, in which `%s` stands for the version.
      zh: 标签的说明，其中 `%s` 代表版本号。
    examples:
      - run: claude plugin tag --message "First release"
  - names: [--push]
    summary:
      en: Push the new tag.
      zh: 创建后推送标签。
    examples:
      - run: claude plugin tag --push
  - names: [--remote]
    value: { name: name }
    default: origin
    summary:
      en: The remote to push to.
      zh: 推送到哪个远程仓库。
    examples:
      - run: claude plugin tag --push --remote upstream
sources:
  - https://code.claude.com/docs/en/plugins-reference
examples:
  - run: claude plugin tag
