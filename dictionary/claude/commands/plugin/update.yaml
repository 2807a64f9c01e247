# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude plugin
names: [update]
since: 2.0.65
evidence: observed
summary:
  en: Fetch a plugin's newest version, which sessions use once they restart.
  zh: 获取插件的最新版本，会话重启后生效。
arguments:
  - name: plugin
    summary:
      en: The plugin, as `name` or `name@marketplace`.
      zh: 插件，写作 `name` 或 `name@marketplace`。
flags:
  - names: [--scope, -s]
    value: { name: scope }
    choices: [user, project, local, managed]
    summary:
      en: The scope that it was installed in.
      zh: 当初安装到的范围。
    constraints:
      - id: known-scope
        value: { except: ^$, is: choice }
        otherwise: { verdict: rejected, error: invalid-scope }
        message:
          en: This is not a scope that the command can change.
          zh: 这不是该命令可以修改的范围。
    examples:
      - run: claude plugin update formatter@acme --scope project
  - names: [--accept-command]
    since: 2.1.271
    evidence: observed
    value: { name: sha256 }
    summary:
      en: Agree to the one marketplace command with this hash, which an earlier `--json` run reported.
      zh: 只同意哈希值与此相符的那条市场命令；哈希值来自之前 `--json` 的输出。
    examples:
      - run: claude plugin update formatter@acme --accept-command "$HASH"
  - names: [--json]
    since: 2.1.268
    evidence: observed
    summary:
      en: Report the result as one line of JSON.
      zh: 用一行 JSON 报告结果。
    examples:
      - run: claude plugin update formatter@acme --json
  - names: [--yes, -y]
    since: 2.1.229
    evidence: observed
    summary:
      en: Agree to a command that the marketplace wants to run, without being asked.
      zh: 直接同意插件市场要运行的命令，不再询问。
    examples:
      - run: claude plugin update formatter@acme --yes
  - names: [--cowork]
    since: 2.1.15
    evidence: observed
    hidden: true
    summary:
      en: Undocumented. It makes the command work on another set of plugins than the usual one.
      zh: 没有文档说明。它让命令操作另一组插件，而不是平时那一组。
    constraints:
      - id: cowork-needs-user-scope
        forbids: { flag: --scope, equals: [project, local] }
        otherwise: { verdict: rejected, error: cowork-scope }
        message:
          en: "`--cowork` works in the user scope only."
          zh: "`--cowork` 只能用于 user 范围。"
    examples:
      - run: claude plugin update formatter@acme --cowork
related: [claude plugin marketplace update]
sources:
  - https://code.claude.com/docs/en/plugins-reference
examples:
  - run: claude plugin update formatter@acme
