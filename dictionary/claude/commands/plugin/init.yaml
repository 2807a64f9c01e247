# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude plugin
names: [init, new]
since: 2.1.157
evidence: observed
summary:
  en: Create the skeleton of a plugin under `~/.claude/skills`, where the next session finds it.
  zh: 在 `~/.claude/skills` 下创建插件骨架，下次会话会自动加载。
arguments:
  - name: name
    summary:
      en: The plugin's name, without spaces.
      zh: 插件名称，不能含空格。
flags:
  - names: [--author]
    value: { name: name }
    summary:
      en: The author to record, in place of git's `user.name`.
      zh: 要记录的作者，默认取 git 的 `user.name`。
    examples:
      - run: claude plugin init formatter --author "Tools team"
  - names: [--author-email]
    value: { name: email }
    summary:
      en: The address to record, in place of git's `user.email`.
      zh: 要记录的邮箱，默认取 git 的 `user.email`。
    examples:
      - run: claude plugin init formatter --author-email tools@example.com
  - names: [--description]
    value: { name: text }
    summary:
      en: The description for the manifest.
      zh: 写入清单的描述。
    examples:
      - run: claude plugin init formatter --description "Formats code"
  - names: [--force, -f]
    summary:
      en: Replace a manifest folder that is already there.
      zh: 覆盖已有的清单目录。
    examples:
      - run: claude plugin init formatter --force
  - names: [--with]
    value: { name: components, arity: many }
    choices: [skills, agents, hooks, mcp, lsp, output-style, channel]
    summary:
      en: Add starter files for these kinds of component.
      zh: 同时为这些类型的组件生成初始文件。
    constraints:
      - id: known-component
        value: { is: choice }
        otherwise: { verdict: rejected, error: unknown-component }
        message:
          en: "`--with` takes every word after it, and each must be a kind of component."
          zh: "`--with` 会取走它后面的所有词，每个词都必须是一种组件类型。"
    errors:
      unknown-component:
        prints: '✘ Unknown --with component "{value}".'
    examples:
      - run: claude plugin init formatter --with skills hooks
constraints:
  - id: plugin-name
    value: { argument: name, matches: "^[^ ]*$" }
    otherwise: rejected
    message:
      en: A plugin's name has no spaces.
      zh: 插件名称不能含空格。
related: [claude plugin validate]
sources:
  - https://code.claude.com/docs/en/plugins-reference
examples:
  - run: claude plugin init formatter
