# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude project
names: [purge]
hidden: true
replacedBy: claude purge
summary:
  en: Erase what this machine holds about a project. This is the older name of `claude purge`.
  zh: 清除本机保存的某个项目的数据。这是 `claude purge` 的旧名称。
arguments:
  - name: path
    arity: optional
    complete: directory
    summary:
      en: The project. Leave it out to pick from a list.
      zh: 项目路径；省略则从列表中选择。
flags:
  - names: [--all]
    summary:
      en: Erase every project's data.
      zh: 清除所有项目的数据。
    constraints:
      - id: all-or-path
        forbids: { argument: path }
        otherwise: rejected
        message:
          en: Give a path or `--all`, not both.
          zh: 路径和 `--all` 只能二选一。
      - id: all-or-each
        forbids: --interactive
        otherwise: rejected
        message:
          en: Give `--interactive` or `--all`, not both.
          zh: "`--interactive` 和 `--all` 只能二选一。"
    examples:
      - run: claude project purge --all --dry-run
  - names: [--dry-run]
    summary:
      en: Only name what would go.
      zh: 只列出将被删除的内容。
    examples:
      - run: claude project purge . --dry-run
  - names: [--interactive, -i]
    summary:
      en: Confirm item by item.
      zh: 逐项确认。
    examples:
      - run: claude project purge . --interactive
  - names: [--yes, -y]
    summary:
      en: Do not ask first.
      zh: 不再询问确认。
    examples:
      - run: claude project purge . --yes
sources:
  - https://code.claude.com/docs/en/claude-directory
examples:
  - run: claude project purge . --dry-run
