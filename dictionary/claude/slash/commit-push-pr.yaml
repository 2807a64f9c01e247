# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/commit-push-pr]
since: 0.2.9..2.1.20
evidence: changelog
summary:
  en: Commit the changes, push them and open a pull request.
  zh: 提交改动、推送并创建 pull request。
pitfalls:
  - en: A session without a login does not have it on 2.1.358, and sends the words to the model.
    zh: 在 2.1.358 上，未登录的会话没有此命令，这些文字会被发给模型。
examples:
  - run: /commit-push-pr
