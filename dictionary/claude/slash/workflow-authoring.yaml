# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: slash
parent: claude
names: [/workflow-authoring]
since: 2.1.248
evidence: observed
summary:
  en: Load the reference for writing workflow scripts.
  zh: 载入编写 workflow 脚本的参考资料。
related: [claude /workflows]
examples:
  - run: /workflow-authoring
