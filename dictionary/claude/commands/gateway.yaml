# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [gateway]
since: 2.1.195
evidence: observed
summary:
  en: Serve the self-hosted gateway that puts sign-in, policy and telemetry in front of a model provider.
  zh: 运行自托管网关，在模型提供商之前统一处理登录、策略和遥测。
flags:
  - names: [--config]
    value: { name: path }
    mandatory: true
    complete: file
    summary:
      en: The gateway's YAML configuration.
      zh: 网关的 YAML 配置文件。
    constraints:
      - id: config-exists
        value: { is: file }
        otherwise: rejected
        message:
          en: The gateway's configuration file does not exist.
          zh: 网关的配置文件不存在。
    examples:
      - run: claude gateway --config gateway.yaml
        files: { gateway.yaml: "# The settings of your deployment." }
  - names: [--check]
    since: 2.1.334
    evidence: observed
    value: { name: checks, arity: many }
    choices: [config]
    summary:
      en: Only run the named checks, and do not serve.
      zh: 只执行指定的检查，不启动服务。
    constraints:
      - id: known-check
        value: { is: choice, split: "," }
        otherwise: rejected
        message:
          en: The gateway has no such check.
          zh: 网关没有这项检查。
    examples:
      - run: claude gateway --config gateway.yaml --check config
        files: { gateway.yaml: "# The settings of your deployment." }
sources:
  - https://code.claude.com/docs/en/claude-apps-gateway
examples:
  - run: claude gateway --config gateway.yaml
    files: { gateway.yaml: "# The settings of your deployment." }
