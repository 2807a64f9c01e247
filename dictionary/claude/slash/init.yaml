# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/init]
summary:
  en: Study the project and write a `CLAUDE.md` for it.
  zh: 分析项目并为它生成 `CLAUDE.md`。
useCases:
  - en: Record how to build and test a repository, the first time that you open it.
    zh: 第一次打开某个仓库时，记下它的构建和测试方法。
pitfalls:
  - en: The file joins the context of every session, so cut what Claude can see for itself.
    zh: 这个文件会进入每次会话的上下文，Claude 自己能看出来的内容应当删掉。
  - en: It is unrelated to the `--init` flag, which runs `Setup` hooks.
    zh: 它与用来运行 `Setup` hook 的 `--init` 参数无关。
related: [claude /memory]
sources:
  - https://code.claude.com/docs/en/commands
examples:
  - run: /init
