# yaml-language-server: $schema=../../entry.schema.json
format: 1
kind: command
parent: cmddict
names: [probe]
summary:
  en: Ask real releases what they accept, and update the gates of the entries.
  zh: 向真实版本询问它们接受什么，并据此更新条目的版本范围。
description:
  en: |
    It installs releases of Claude Code from npm and asks each as a black box, in a sandbox that has no network and sees
    nothing of your home or environment. It saves the answers, writes the gates into the entries, lists what has no entry
    yet, and deletes the releases.

    With no release named, it asks whatever has no answer yet: after a new release, that release. It saves as it goes, so
    after an interruption the same command carries on. It needs Linux and bubblewrap.
  zh: |
    它从 npm 安装 Claude Code 的各个版本，在沙箱里把它们当作黑盒逐一询问。沙箱没有网络，也看不到你的主目录和环境变量。
    随后它保存回答，把版本范围写进条目，列出还没有条目的内容，并删除安装的版本。

    不指定版本时，它只询问还没有答案的问题：新版本发布后，问的就是新版本。它边问边保存，中断后再运行同一条命令即可继续。
    需要 Linux 和 bubblewrap。
arguments:
  - name: releases
    arity: any
    complete: release
    summary:
      en: Ask only these, each about every name that is known.
      zh: 只询问这些版本，每个版本都会被问到所有已知的名称。
flags:
  - names: [--dictionary]
    value: { name: folder }
    default: dictionary/claude
    complete: directory
    summary:
      en: The folder of the entries. The answers go into its `observed` folder.
      zh: 条目所在的目录。回答保存在其中的 `observed` 目录里。
  - names: [--jobs]
    value: { name: count }
    default: "2"
    summary:
      en: Ask this many releases at once.
      zh: 同时询问这么多个版本。
    constraints:
      - id: whole-number
        value: { is: integer, atLeast: 1, atMost: 64 }
        otherwise: rejected
        message:
          en: "`--jobs` takes a whole number from 1 to 64."
          zh: "`--jobs` 只接受 1 到 64 的整数。"
  - names: [--gates-only]
    summary:
      en: Ask nothing, and write the gates from the saved answers. This works offline and on any system.
      zh: 不询问任何版本，只根据已保存的回答写入版本范围。可离线运行，不限操作系统。
    constraints:
      - id: asks-nothing
        forbids: { argument: releases }
        otherwise: rejected
        message:
          en: "`--gates-only` asks no release, so none can be named."
          zh: "`--gates-only` 不询问任何版本，因此不能指定版本。"
  - names: [--json]
    summary:
      en: Print JSON.
      zh: 以 JSON 输出。
exits:
  - code: 0
    summary:
      en: The answers are saved and the gates are written.
      zh: 回答已保存，版本范围已写入。
  - code: 1
    summary:
      en: A release could not be fetched or run. All other answers are saved.
      zh: 有版本无法获取或运行，其余回答均已保存。
  - code: 2
    summary:
      en: The call is wrong, npm cannot be reached, or there is no sandbox.
      zh: 调用有误、无法访问 npm，或者没有可用的沙箱。
examples:
  - run: cmddict probe
    summary:
      en: In a checkout of cmddict, take in the new releases.
      zh: 在 cmddict 的源码目录中收录新发布的版本。
  - run: cmddict probe 2.1.200 --dictionary scratch
    summary:
      en: Measure one release into a folder of its own.
      zh: 测量一个版本，并把结果存到单独的目录。
  - run: cmddict probe --gates-only
    summary:
      en: Date an entry that you have just written.
      zh: 为刚写好的条目填上版本范围。
