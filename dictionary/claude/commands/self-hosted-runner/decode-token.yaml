# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude self-hosted-runner
names: [decode-token]
since: 2.1.341
evidence: observed
partial: true
summary:
  en: Verify a session's token and print its claims as JSON.
  zh: 验证会话令牌，并以 JSON 输出其中的声明。
arguments:
  - name: token
    arity: optional
    summary:
      en: The token. Otherwise it comes from `CLAUDE_CODE_SESSION_ACCESS_TOKEN` or standard input.
      zh: 令牌；省略则取自 `CLAUDE_CODE_SESSION_ACCESS_TOKEN` 或标准输入。
flags:
  - names: [--header]
    summary:
      en: Print the token's header instead.
      zh: 改为输出令牌的头部。
    examples:
      - run: claude self-hosted-runner decode-token --header
  - names: [--verify]
    summary:
      en: Check the signature, which is the default.
      zh: 校验签名，这是默认行为。
    examples:
      - run: claude self-hosted-runner decode-token --verify
  - names: [--no-verify]
    summary:
      en: Do not check the signature. Base no access decision on the result.
      zh: 不校验签名。不要据此结果做任何授权判断。
    examples:
      - run: claude self-hosted-runner decode-token --no-verify
  - names: [--no-check-expiry]
    summary:
      en: Accept a token that has expired.
      zh: 令牌过期也照样接受。
    examples:
      - run: claude self-hosted-runner decode-token --no-check-expiry
  - names: [--api-url]
    value: { name: url }
    summary:
      en: The API that publishes the signing keys.
      zh: 提供签名公钥的 API 地址。
    examples:
      - run: claude self-hosted-runner decode-token --api-url https://api.example.com
sources:
  - https://code.claude.com/docs/en/self-hosted-environments-reference
examples:
  - run: claude self-hosted-runner decode-token
