# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--environment]
since: 2.1.224
evidence: observed
value: { name: id }
summary:
  en: Run a new cloud session on one of your self-hosted environments.
  zh: 在你的自托管环境中运行新的云端会话。
constraints:
  - id: takes-environment-id
    value: { except: ^$, matches: ^ccpool_ }
    otherwise: { verdict: rejected, error: invalid-id }
    message:
      en: '`{token}` takes an id that starts with `ccpool_`, not "{value}".'
      zh: "`{token}` 需要以 `ccpool_` 开头的 ID，而不是“{value}”。"
  - id: new-sessions-only
    forbids: { any: [--resume, --continue, --from-pr, --teleport, --session-id, --init-only] }
    otherwise: { verdict: rejected, error: not-combined }
    message:
      en: "`{token}` starts a new cloud session, which cannot be resumed or prepared from here."
      zh: "`{token}` 启动的是新的云端会话，不能同时恢复或预先配置会话。"
    fix:
      en: Drop `--resume`, `--continue`, `--from-pr`, `--teleport`, `--session-id` and `--init-only`.
      zh: 请去掉 `--resume`、`--continue`、`--from-pr`、`--teleport`、`--session-id` 和 `--init-only`。
  - id: no-stream-output
    forbids: streams-output
    otherwise: { verdict: rejected, error: no-stream }
    message:
      en: "`{token}` cannot stream its output."
      zh: "`{token}` 不支持流式输出。"
    fix:
      en: Use `--output-format json`.
      zh: 请改用 `--output-format json`。
errors:
  invalid-id:
    prints: "Error: --environment expects a self-hosted environment id (ccpool_...)"
  not-combined:
    prints: "Error: --environment cannot be combined with"
  no-stream:
    prints: "Error: --environment does not support --output-format stream-json"
examples:
  - run: claude -p "Run the smoke tests" --environment ccpool_abc123
sources:
  - https://code.claude.com/docs/en/cli-reference
  - https://code.claude.com/docs/en/self-hosted-environments-testing
