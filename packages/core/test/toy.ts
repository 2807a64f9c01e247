// A small program of no relation to Claude Code, so that these tests are of the engine alone.
import { check, createDictionary, parseTarget, sourceOf } from '@cmddict/core'
import { compileFiles, SUMMARY } from '../../../test/support/entries.ts'

const RULE = 'message: { en: Rule., zh: 规则。 }'
const command = (parent, name, rest = '') =>
  `{ format: 1, kind: command, parent: ${parent}, names: [${name}], ${SUMMARY}, ${rest} }`

const { entries, faults } = compileFiles({
  'toy.yaml': `
format: 1
kind: program
names: [toy]
${SUMMARY}
releases: { 1.0.0: null, 1.1.0: null, 1.2.0: null, 1.3.0: null, 2.0.0: null, 2.1.0: null }
arguments: [{ name: prompt, arity: optional, slash: true }]
conditions: { batch: { any: [--batch, { not: { context: tty } }] } }
hints: [{ typed: [--loud, signin], fix: { en: Hinted., zh: 提示。 } }]
readAhead: [{ word: --raw, when: --away }]
faults:
  mistyped-command: rejected
  unknown-flag: { verdict: rejected, error: unknown }
errors: { unknown: { prints: "no {token}", exit: 3 } }
constraints:
  - { id: swallowed, forbids: { swallowed: prompt }, otherwise: { verdict: misread, loses: prompt }, ${RULE} }
flags:
  - { names: [--help, -h], ends: after-parsing, ${SUMMARY} }
  - { names: [--version], ends: at-once, ${SUMMARY} }
  - { names: [--batch, -b], ${SUMMARY} }
  - { names: [--quiet, -q], ${SUMMARY} }
  - { names: [--name, -n], value: { name: n }, ${SUMMARY} }
  - { names: [--debug, -d], value: { name: d, arity: optional }, ${SUMMARY} }
  - { names: [--tools, -t], value: { name: t, arity: many }, ${SUMMARY} }
  - { names: [--new], since: 1.2.0, evidence: observed, ${SUMMARY} }
  - { names: [--old], until: 1.2.0, evidence: observed, replacedBy: toy --new, renamed: true, ${SUMMARY} }
  - { names: [--back], spans: [{ until: 1.1.0 }, { since: 2.0.0 }], evidence: docs, ${SUMMARY} }
  - { names: [--vague], since: 1.0.0..1.3.0, evidence: observed, ${SUMMARY} }
  - { names: [--mode], value: { name: m }, choices: [a, { name: b, since: 2.0.0, evidence: docs }], ${SUMMARY} }
  - names: [--stream]
    ${SUMMARY}
    constraints:
      - { id: needs-quiet, when: batch, requires: { any: [--quiet, { setting: quiet }] }, otherwise: rejected, ${RULE} }
  - names: [--data]
    value: { name: json }
    ${SUMMARY}
    input: { type: object, each: { type: object, fields: [{ name: size, type: number, required: true }] } }
    constraints:
      - id: shape
        value: { is: input }
        otherwise: [{ until: 2.0.0, evidence: docs, verdict: misread }, rejected]
        ${RULE}
  - names: [--schema]
    value: { name: json }
    ${SUMMARY}
    constraints: [{ id: schema, value: { is: json-schema }, otherwise: rejected, ${RULE} }]
  - names: [--config]
    value: { name: file }
    ${SUMMARY}
    constraints: [{ id: exists, value: { is: file }, otherwise: rejected, ${RULE} }]
  - names: [--away]
    detaches: { effect: { en: It fails later., zh: 稍后失败。 } }
    ${SUMMARY}
    constraints: [{ id: not-batch, forbids: --batch, otherwise: rejected, ${RULE} }]
  - names: [--spare]
    value: { name: n }
    ${SUMMARY}
    constraints:
      - { id: differs, forbids: { flag: --spare, sameAs: --name }, otherwise: rejected, ${RULE} }
      - { id: word, early: true, value: { last: true, matches: '^[a-z]+$' }, otherwise: rejected, ${RULE} }
  - names: [--role]
    value: { name: n }
    ${SUMMARY}
    constraints: [{ id: exists, value: { path: 'roles/{value}.md', is: file }, otherwise: rejected, ${RULE} }]
options:
  - { names: [--ours], value: { name: v }, ${SUMMARY} }
`,
  'box.yaml': command('toy', 'box'),
  'add.yaml': command(
    'toy box',
    'add, put',
    `arguments: [{ name: what }, { name: rest, arity: any }], flags: [{ names: [--force, -f], ${SUMMARY} }]`,
  ),
  'late.yaml': command('toy', 'late', 'since: 2.0.0, evidence: observed'),
  'inner.yaml': command('toy', 'inner', 'hidden: true'),
  'wild.yaml': command('toy', 'wild', 'partial: true'),
  'slash.yaml': `{ format: 1, kind: slash, parent: toy, names: [/go], since: 2.0.0, evidence: docs, ${SUMMARY} }`,
})
if (faults.length > 0) throw new Error(faults.join('\n'))

export const dictionary = createDictionary([sourceOf(entries)])
export const toy = dictionary.program('toy')

export const TERMINAL = { tty: true, stdin: false, setting: () => false }

export function judged(args, target = 'latest', context: object = TERMINAL) {
  return check(
    dictionary,
    { program: 'toy', args: typeof args === 'string' ? args.split(' ') : args, context },
    parseTarget(toy, target),
  )
}
