// A made-up program whose entries use every kind of gate, and whose texts would be markup in roff, HTML or a shell.
const text = (words: string) => JSON.stringify({ en: words, zh: `中文${words}` })
const seen = 'evidence: observed'

export const AWKWARD = String.raw`.so /etc/passwd \fB <script>alert(1)</script> a|b $(touch owned) *x* [y](z) 'q' "d"`

export const KILN = {
  'kiln/releases.json': JSON.stringify(
    Object.fromEntries([0, 1, 2, 3, 4, 5, 6].map((minor) => [`1.${minor}.0`, `2020-01-0${minor + 1}`])),
  ),
  'kiln/kiln.yaml': `
format: 1
kind: program
names: [kiln]
title: Kiln
releases: releases.json
summary: ${text('Fires pots.')}
flags:
  - { names: [--odd], summary: ${text(AWKWARD)}, description: ${text(`'br\n\n- ${AWKWARD}\n\n# 1. \`a\\b\` \u001b[31m`)} }
  - { names: [--secret], hidden: true, summary: ${text('Hidden.')} }
  - { names: [--glaze], value: { name: glaze }, choices: ['$(touch owned)', 'sea:green', plain], summary: ${text('A glaze.')} }
  - { names: [--shelf], value: { name: folder }, complete: directory, summary: ${text('A shelf.')} }
  - { names: [--recipe], value: { name: file }, complete: file, summary: ${text('A recipe.')} }
`,
  'kiln/fire.yaml': `
format: 1
kind: command
parent: kiln
names: [fire, { name: bake, since: 1.3.0, ${seen} }]
since: 1.1.0
${seen}
summary: ${text('Fire them.')}
description:
  en: It heats up. With \`--fast\` it hurries. It cools down.
  zh: 先升温。加上 \`--fast\` 会更快。再降温。
history: [{ release: 1.2.0, evidence: changelog, breaking: true, note: ${text('It asks first.')} }]
sources: ['https://example.com/a_b']
flags:
  - { names: [--fast, -f], since: 1.4.0, ${seen}, summary: ${text('Hurry.')} }
  - { names: [--slow], until: 1.4.0, ${seen}, replacedBy: kiln fire --fast, summary: ${text('Dawdle.')} }
  - { names: [--vent], since: 1.2.0..1.5.0, ${seen}, summary: ${text('Open the vent.')} }
  - { names: [--peek], spans: [{ until: 1.2.0 }, { since: 1.4.0 }], ${seen}, summary: ${text('Look inside.')} }
  - names: [--heat]
    summary: ${text('How hot.')}
    value: { name: level }
    choices: [low, { name: high, since: 1.3.0, ${seen} }, { name: warm, until: 1.5.0, ${seen} }]
    default: [{ value: warm, until: 1.5.0, ${seen} }, { value: low, since: 1.5.0, ${seen} }]
    output: { type: object, fields: [{ name: peak, type: number, since: 1.2.0, ${seen}, summary: ${text('The peak.')} }] }
    constraints:
      - id: not-odd
        value: { matches: '^[a-z]+$' }
        message: ${text('A level is a word.')}
        otherwise: [{ since: 1.6.0, ${seen}, verdict: rejected }, { verdict: misread }]
examples:
  - run: kiln fire
  - run: kiln fire --fast
  - run: kiln fire --heat high
  - { run: kiln fire --nope, expect: { 1.6.0: rejected } }
`,
  'kiln/slash.yaml': `{ format: 1, kind: slash, parent: kiln, names: [/fire, /ignite], summary: ${text('Fire now.')} }`,
  'kiln/hook.yaml': `{ format: 1, kind: hook, parent: kiln, names: [BeforeFire], blocks: true, summary: ${text('Comes first.')} }`,
}

/** The same entries as a user's own, in a project's configuration. */
export const KILN_PROJECT = { ...KILN, '.cmddictrc.yaml': 'entries: [kiln]' }
