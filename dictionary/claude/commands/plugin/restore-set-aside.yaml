# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude plugin
names: [restore-set-aside]
since: 2.1.321
evidence: observed
summary:
  en: Bring back the options and secrets that were put aside when your organization's marketplace displaced a plugin's source.
  zh: 恢复插件的来源被组织的插件市场取代时搁置的配置和密钥。
arguments:
  - name: plugin
    summary:
      en: The plugin's id.
      zh: 插件的 ID。
flags:
  - names: [--discard]
    summary:
      en: Throw them away instead.
      zh: 不恢复，直接丢弃。
    examples:
      - run: claude plugin restore-set-aside formatter@acme --discard
examples:
  - run: claude plugin restore-set-aside formatter@acme
