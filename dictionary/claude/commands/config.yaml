# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: claude
names: [config]
until: 1.0.93..2.0.5
evidence: observed
summary:
  en: Read and change configuration from the shell. Settings files took its place.
  zh: 在命令行读取和修改配置，现已由设置文件取代。
examples:
  - run: claude config list
