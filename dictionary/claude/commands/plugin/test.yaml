# yaml-language-server: $schema=../../../entry.schema.json
format: 1
kind: command
parent: claude plugin
names: [test]
since: 2.1.286
evidence: observed
summary:
  en: Run the `*.test.ts` and `*.test.tsx` files of a mod.
  zh: 运行 mod 的 `*.test.ts` 和 `*.test.tsx` 测试文件。
arguments:
  - name: dir
    arity: optional
    complete: directory
    summary:
      en: The mod's folder, if not the current one.
      zh: mod 所在的目录，默认为当前目录。
faults:
  unknown-flag: rejected
  extra-argument: rejected
examples:
  - run: claude plugin test
