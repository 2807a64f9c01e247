# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude self-hosted-runner
names: [doctor]
since: 2.1.341
evidence: observed
partial: true
summary:
  en: Be guided to the reason why a runner or its sessions fail.
  zh: 在引导下排查运行器或其会话失败的原因。
arguments:
  - name: args
    arity: any
    summary:
      en: Passed on to the session that guides you.
      zh: 原样传给负责引导的会话。
sources:
  - https://code.claude.com/docs/en/self-hosted-environments-reference
examples:
  - run: claude self-hosted-runner doctor
