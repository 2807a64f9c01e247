# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: flag
parent: claude
names: [--restricted]
since: 2.1.248
evidence: observed
summary:
  en: Take away the tools that run code or fetch pages, keep file tools inside the working folders, and skip your settings
    files.
  zh: 移除能运行代码或抓取网页的工具，把文件工具限制在工作目录内，并忽略你的设置文件。
constraints:
  - id: no-bypass
    forbids:
      any:
        - --dangerously-skip-permissions
        - --allow-dangerously-skip-permissions
        - { flag: --permission-mode, equals: [bypassPermissions] }
    otherwise: { verdict: rejected, error: no-bypass }
    message:
      en: "`{token}` does not allow permissions to be bypassed."
      zh: "`{token}` 不允许绕过权限检查。"
    fix:
      en: Approve what the run needs with `--allowedTools`.
      zh: 请用 `--allowedTools` 批准任务所需的操作。
errors:
  no-bypass:
    prints: "Error: bypassPermissions not supported in restricted mode"
examples:
  - run: claude -p "Review this patch" --restricted
sources:
  - https://www.npmjs.com/package/@anthropic-ai/claude-code
