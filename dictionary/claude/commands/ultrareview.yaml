# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [ultrareview]
since: 2.1.120
evidence: observed
plugin: cmddict-plugin-ultrareview
summary:
  en: Have agents in the cloud review a branch or pull request, and print their findings.
  zh: 让云端的多个 agent 评审分支或 pull request，并打印发现的问题。
description:
  en: |
    It starts the review of `/code-review ultra` from a script and waits for the end, usually 5 to 10 minutes. Findings
    go to stdout. Progress and the session's URL go to stderr, so stdout can go straight to a parser.

    The review is a cloud session, so it needs:

    - A login with a claude.ai account. An API key alone is not enough: run `/login` first.
    - Anthropic as the provider. Amazon Bedrock, Google Cloud's Agent Platform, Microsoft Foundry and organizations with
      Zero Data Retention do not have it.
    - Usage credits turned on, once the free runs are used up. Running the command is your consent to the charge.
  zh: |
    在脚本中发起与 `/code-review ultra` 相同的评审，并一直等到结束，通常需要 5 到 10 分钟。评审结果写到 stdout，进度和会话
    URL 写到 stderr，因此 stdout 可以直接交给解析程序。

    评审以云端会话的形式运行，所以需要：

    - 用 claude.ai 账号登录。只有 API key 不够，要先运行 `/login`。
    - 直接使用 Anthropic 的服务。Amazon Bedrock、Google Cloud Agent Platform、Microsoft Foundry
      以及启用了零数据保留（ZDR）的组织都不可用。
    - 免费次数用完后，须已开启 usage credits。运行此命令即表示同意计费。
arguments:
  - name: target
    arity: optional
    summary:
      en: A pull request's number, or a base branch. Without it, the current branch is compared with the default one.
      zh: pull request 编号或基准分支。省略时，将当前分支与默认分支比较。
flags:
  - names: [--json]
    summary:
      en: Print the raw `bugs.json` payload in place of formatted findings.
      zh: 打印原始的 `bugs.json` 内容，而不是排版后的结果。
    output:
      type: [array, object]
      summary:
        en: No schema is published. Public reports show `[]` when nothing was found, and an object when the review crashed.
        zh: 官方没有公布其结构。从公开的报告看，没有发现问题时是 `[]`，评审崩溃时是一个对象。
      fields:
        - name: error
          type: string
          appears: { en: When the review crashed., zh: 评审崩溃时。 }
          summary: { en: What went wrong., zh: 出错的原因。 }
    combinations:
      - with: claude ultrareview --post
        note:
          en: Both are accepted together. What then happens is not documented.
          zh: 两者可以同时传入，但官方文档没有说明此时的行为。
    pitfalls:
      - en: The payload's fields are not documented. Look at real output before you parse it.
        zh: 输出中有哪些字段没有文档说明，解析之前请先看一看真实的输出。
    related: [claude agents --json]
    sources:
      - https://github.com/anthropics/claude-code/issues/58828
      - https://github.com/anthropics/claude-code/issues/55108
    examples:
      - run: claude ultrareview 1234 --json > bugs.json
  - names: [--timeout]
    value: { name: minutes }
    default:
      - { value: "30", until: 2.1.259, evidence: observed }
      - { value: "45", since: 2.1.259, evidence: observed }
    summary:
      en: Give up waiting for the review after this many minutes.
      zh: 最多等待评审这么多分钟。
    constraints:
      - id: timeout-minutes
        value: { is: number, above: 0 }
        otherwise:
          verdict: accepted
          effect:
            en: The value is not checked at start-up.
            zh: 启动时不会检查这个值。
        message:
          en: "`--timeout` takes a number of minutes above 0."
          zh: "`--timeout` 需要一个大于 0 的分钟数。"
    examples:
      - run: claude ultrareview 1234 --timeout 20
  - names: [--post]
    since: 2.1.227
    evidence: observed
    summary:
      en: Post the findings to the pull request, as one comment from your GitHub account.
      zh: 用你的 GitHub 账号把评审结果作为一条评论发到 pull request。
    description:
      en: It works for pull requests on github.com, and is ignored for other targets. A run that fails, times out or is interrupted posts nothing.
      zh: 只对 github.com 上的 pull request 有效，其他目标会忽略它。评审失败、超时或被中断时不会发表评论。
    constraints:
      - id: post-overridden
        forbids: --no-post
        otherwise:
          verdict: accepted
          effect: { en: Nothing is posted., zh: 不会发表评论。 }
        message:
          en: "`--no-post` wins over `--post`."
          zh: "`--no-post` 优先于 `--post`。"
      - id: post-needs-pull-request
        requires: { argument: target, matches: '^\s*(([Pp][Rr]\s*)?#?\d+\s*$|\S+/pull/\d+)' }
        otherwise:
          verdict: accepted
          effect: { en: Nothing is posted., zh: 不会发表评论。 }
        message:
          en: "`--post` needs a pull request as the target, not a branch."
          zh: "`--post` 需要以 pull request 作为评审目标，不能是分支。"
    examples:
      - run: claude ultrareview 1234 --post
        expect: { 2.1.226: rejected, 2.1.227: accepted }
  - names: [--no-post]
    since: 2.1.227
    evidence: observed
    summary:
      en: Post nothing, even beside `--post`. This is the default.
      zh: 不发表评论，即使同时传了 `--post`。这是默认行为。
    examples:
      - run: claude ultrareview 1234 --no-post
        expect: { 2.1.226: rejected, 2.1.227: accepted }
  - names: [--trust-workspace]
    since: 2.1.309
    evidence: observed
    usage: ["claude ultrareview [target] --trust-workspace"]
    summary:
      en: Trust the current folder for this run. The target must come before it.
      zh: 仅在本次运行中信任当前目录。评审目标必须写在它前面。
    constraints:
      - id: target-after-trust
        forbids: { argumentAfter: --trust-workspace }
        otherwise: { verdict: rejected, error: word-follows }
        message:
          en: The target may not follow `--trust-workspace`.
          zh: "评审目标不能紧跟在 `--trust-workspace` 后面。"
        fix:
          en: Put the target before the flag.
          zh: 把评审目标写在这个参数之前。
    errors:
      word-follows:
        prints: "Ultrareview did not start: `--trust-workspace` takes no value"
    pitfalls:
      - en: The folder's git configuration and project settings can then run programs. Do not use it on a stranger's checkout.
        zh: 信任之后，该目录的 git 配置和项目设置就可以运行程序。不要对来历不明的代码使用。
    examples:
      - run: claude ultrareview 1234 --trust-workspace
      - run: claude ultrareview --trust-workspace --json 1234
      - run: claude ultrareview --trust-workspace 1234
        expect: { 2.1.358: rejected }
options:
  - names: [--fail-on-findings]
    summary:
      en: Exit 3 unless the review's payload is recognised as empty.
      zh: 除非能确认评审的 payload 为空，否则以退出码 3 结束。
    description:
      en: It adds `--json`. Only `[]` counts as empty, so a crashed review or a payload of a new form never passes for a clean one.
      zh: 它会加上 `--json`。只有 `[]` 才算空，所以崩溃的评审或新格式的 payload 不会被误当成没有问题。
errors:
  could-not-launch:
    prints: "Ultrareview could not launch:"
    summary:
      en: There is no claude.ai login, the provider lacks the feature, or usage credits are off.
      zh: 没有登录 claude.ai、所用的服务商不支持此功能，或未开启 usage credits。
  not-trusted:
    since: 2.1.309
    evidence: observed
    prints: "Error: Workspace not trusted."
    summary: { en: You have not trusted this folder., zh: 尚未信任当前目录。 }
    fix:
      en: Run `claude` there once and accept the dialog, or add `--trust-workspace` after the target.
      zh: 先在该目录运行一次 `claude` 并确认信任，或在评审目标之后加上 `--trust-workspace`。
environment:
  - name: ANTHROPIC_BASE_URL
    summary: { en: "While it is set, the newest releases refuse to launch a review.", zh: 设置了它时，较新的版本会拒绝发起评审。 }
  - name: CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC
    summary: { en: "While it is set, findings cannot be posted.", zh: 设置了它时，无法把结果发到 pull request。 }
exits:
  - code: 0
    summary: { en: "The review finished, with findings or without.", zh: 评审已完成，无论是否发现问题。 }
  - code: 1
    summary:
      en: The review could not launch, was stopped, failed in the cloud or timed out.
      zh: 评审未能启动、被停止、在云端出错或已超时。
  - code: 130
    summary: { en: Ctrl-C ended the wait. The review goes on in the cloud., zh: 等待被 Ctrl-C 中断，云端的评审仍在继续。 }
useCases:
  - en: Hold a merge in CI until a deep review is done, and parse the result of `--json`.
    zh: 在 CI 中等深度评审结束后再合并，并解析 `--json` 的结果。
  - en: Review a large branch against its base before you open a pull request.
    zh: 在提交 pull request 之前，对照基准分支评审一个较大的分支。
pitfalls:
  - en: Exit 0 does not mean that there are no bugs. Read the findings.
    zh: 退出码为 0 不代表没有 bug，要查看评审结果。
  - en: Ctrl-C does not cancel the review. Follow it at the URL that was printed on stderr.
    zh: Ctrl-C 不会取消评审，可以打开 stderr 中打印的 URL 继续查看。
  - en: "`claude -p '/code-review ultra'` is no substitute. It launches the review and prints a link, but neither waits nor posts."
    zh: "不能用 `claude -p '/code-review ultra'` 代替：它只发起评审并打印链接，既不等待结果，也不发表评论。"
  - en: Before 2.1.120 the word `ultrareview` goes to the model as a prompt, and the run exits 0 with no review.
    zh: 在 2.1.120 之前，`ultrareview` 这个词会被当作提示词发给模型，命令以 0 退出，却没有做任何评审。
  - en: A repository's first commit is refused here and in print mode. Reviewing it whole needs 2.1.277 and a confirmation in the interactive dialog.
    zh: 此命令和 print 模式都会拒绝评审仓库的第一个 commit。要整体评审它，需要 2.1.277，并在交互式对话框中确认。
  - en: A fresh CI checkout is not a trusted folder. From 2.1.309 the command stops there without `--trust-workspace`, which older releases reject.
    zh: CI 中刚检出的目录不在信任之列。从 2.1.309 起，不加 `--trust-workspace` 命令就会停下，而更早的版本又不接受这个参数。
sources:
  - https://code.claude.com/docs/en/ultrareview
  - https://code.claude.com/docs/en/cli-reference
examples:
  - run: claude ultrareview
    summary: { en: Review the current branch against the default one., zh: 对照默认分支评审当前分支。 }
  - run: claude ultrareview 1234
    summary: { en: Review a pull request., zh: 评审一个 pull request。 }
    expect: { 2.1.119: misread, 2.1.120: accepted }
  - run: claude ultrareview origin/main --json > bugs.json
    summary: { en: Review against a base branch and keep the raw result., zh: 对照基准分支评审，并保存原始结果。 }
