# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: cmddict
names: [ultrareview]
plugin: cmddict-plugin-ultrareview
shortFor: claude ultrareview
summary:
  en: Run a cloud review, after checking what could waste it.
  zh: 先排除会白跑一趟的情况，再发起云端评审。
related: [claude ultrareview]
examples:
  - run: cmddict ultrareview 1234 --fail-on-findings
    summary:
      en: Fail a CI job unless the review is clean.
      zh: 评审发现问题时让 CI 任务失败。
