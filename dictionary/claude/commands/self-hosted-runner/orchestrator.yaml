# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude self-hosted-runner
names: [orchestrator]
since: 2.1.341
evidence: observed
partial: true
summary:
  en: Start runners as sessions need them, through a script of yours.
  zh: 通过你编写的脚本，按会话需要启动运行器。
flags:
  - names: [--api-url]
    value: { name: url }
    summary:
      en: The API to poll.
      zh: 要轮询的 API 地址。
    examples:
      - run: claude self-hosted-runner orchestrator --hooks-dir hooks --api-url https://api.example.com
  - names: [--environment-secret-file]
    value: { name: path }
    complete: file
    summary:
      en: The file with the environment's secret.
      zh: 存放环境密钥的文件。
    examples:
      - run: claude self-hosted-runner orchestrator --hooks-dir hooks --environment-secret-file secret.txt
  - names: [--hooks-dir]
    value: { name: path }
    complete: directory
    summary:
      en: The folder with your `spawn-runner` script.
      zh: 存放 `spawn-runner` 脚本的目录。
    examples:
      - run: claude self-hosted-runner orchestrator --hooks-dir hooks
  - names: [--hook-concurrency]
    value: { name: n }
    default: "4"
    summary:
      en: How many copies of the script may run at once.
      zh: 脚本最多可同时运行几份。
    examples:
      - run: claude self-hosted-runner orchestrator --hooks-dir hooks --hook-concurrency 8
  - names: [--hook-timeout]
    value: { name: seconds }
    default: "60"
    summary:
      en: Seconds that the script may take.
      zh: 脚本最多可运行的秒数。
    examples:
      - run: claude self-hosted-runner orchestrator --hooks-dir hooks --hook-timeout 90
  - names: [--hook-label]
    value: { name: label=values }
    summary:
      en: Pass this item of a session's metadata to the script.
      zh: 把会话元数据中的这一项传给脚本。
    examples:
      - run: claude self-hosted-runner orchestrator --hooks-dir hooks --hook-label size=large
  - names: [--expected-spawn-seconds]
    value: { name: n }
    default: "120"
    summary:
      en: How long a slow runner takes to come up.
      zh: 运行器在较慢情况下启动所需的秒数。
    examples:
      - run: claude self-hosted-runner orchestrator --hooks-dir hooks --expected-spawn-seconds 180
  - names: [--min-idle]
    value: { name: n }
    default: "0"
    summary:
      en: How many free session slots to keep ready.
      zh: 至少保持多少个空闲的会话名额。
    examples:
      - run: claude self-hosted-runner orchestrator --hooks-dir hooks --min-idle 2
  - names: [--scm-connector-host]
    value: { name: host }
    summary:
      en: Relay requests to this GitHub Enterprise Server.
      zh: 把请求转发到这台 GitHub Enterprise Server。
    examples:
      - run: claude self-hosted-runner orchestrator --hooks-dir hooks --scm-connector-host git.example.com --scm-connector-id 1
  - names: [--scm-connector-id]
    value: { name: n }
    summary:
      en: The id of your organization's connection to that server.
      zh: 组织与该 GitHub Enterprise Server 的连接 ID。
    examples:
      - run: claude self-hosted-runner orchestrator --hooks-dir hooks --scm-connector-host git.example.com --scm-connector-id 1
  - names: [--scm-connector-provider]
    value: { name: name }
    default: ghe
    summary:
      en: The kind of source host.
      zh: 代码托管平台的类型。
    examples:
      - run: claude self-hosted-runner orchestrator --hooks-dir hooks --scm-connector-provider ghe
  - names: [--scm-connector-ca-file]
    value: { name: path }
    complete: file
    summary:
      en: More certificate authorities to trust for that server.
      zh: 连接代码托管服务器时额外信任的 CA 证书。
    examples:
      - run: claude self-hosted-runner orchestrator --hooks-dir hooks --scm-connector-ca-file ca.pem
  - names: [--scm-connector-host-rewrite]
    value: { name: from=to }
    summary:
      en: Connect to another address, for tests only.
      zh: 改为连接另一个地址，仅供测试。
    examples:
      - run: claude self-hosted-runner orchestrator --hooks-dir hooks --scm-connector-host-rewrite git.example.com=localhost:8443
  - names: [--shutdown-drain-sec]
    value: { name: n }
    summary:
      en: Seconds that running scripts get when the orchestrator is told to stop.
      zh: 编排器收到停止信号后，留给运行中脚本的秒数。
    examples:
      - run: claude self-hosted-runner orchestrator --hooks-dir hooks --shutdown-drain-sec 30
  - names: [--health-port]
    value: { name: port }
    default: "8080"
    summary:
      en: The port for health checks, or 0 for none.
      zh: 健康检查的端口，0 表示关闭。
    examples:
      - run: claude self-hosted-runner orchestrator --hooks-dir hooks --health-port 9090
  - names: [--health-host]
    value: { name: address }
    summary:
      en: Answer health checks on loopback only, given as `127.0.0.1`.
      zh: 只在回环地址上响应健康检查，取值为 `127.0.0.1`。
    examples:
      - run: claude self-hosted-runner orchestrator --hooks-dir hooks --health-host 127.0.0.1
  - names: [--log-level]
    value: { name: level }
    default: info
    summary:
      en: "`info` or `debug`."
      zh: 日志级别：`info` 或 `debug`。
    examples:
      - run: claude self-hosted-runner orchestrator --hooks-dir hooks --log-level debug
  - names: [--agent-proxy-url]
    value: { name: url }
    summary:
      en: The agent proxy for the runners, which the script must pass on.
      zh: 运行器要用的智能体代理，需由脚本转交。
    examples:
      - run: claude self-hosted-runner orchestrator --hooks-dir hooks --agent-proxy-url https://proxy.example.com
  - names: [--no-agent-proxy-session-tokens]
    summary:
      en: Have the runners register without the agent proxy.
      zh: 让运行器注册时不经过智能体代理。
    examples:
      - run: claude self-hosted-runner orchestrator --hooks-dir hooks --no-agent-proxy-session-tokens
  - names: [--debug-dir]
    value: { name: path }
    complete: directory
    summary:
      en: Save each request and the script's errors here, for development only.
      zh: 把每个请求和脚本的错误输出保存到这里，仅供开发使用。
    examples:
      - run: claude self-hosted-runner orchestrator --hooks-dir hooks --debug-dir debug
sources:
  - https://code.claude.com/docs/en/self-hosted-environments-reference
examples:
  - run: claude self-hosted-runner orchestrator --hooks-dir hooks
