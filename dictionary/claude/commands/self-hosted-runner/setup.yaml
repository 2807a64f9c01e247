# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude self-hosted-runner
names: [setup]
since: 2.1.341
evidence: observed
partial: true
summary:
  en: Be guided through creating an environment and its first runner.
  zh: 在引导下创建环境并启动第一个运行器。
arguments:
  - name: args
    arity: any
    summary:
      en: Passed on to the session that guides you.
      zh: 原样传给负责引导的会话。
sources:
  - https://code.claude.com/docs/en/self-hosted-environments-reference
examples:
  - run: claude self-hosted-runner setup
