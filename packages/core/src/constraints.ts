// Applies the entries' constraints and choices to a parsed line.
import { absence, didYouMean, type Wording } from './advice.ts'
import { fillArguments } from './arguments.ts'
import { asksForArgument, evaluate, findFlag } from './condition.ts'
import type { Choice, Entry } from './entry.ts'
import { decide, fault, UNKNOWN, type Breach, type Finding } from './finding.ts'
import { inForce } from './gate.ts'
import { blameSwallower } from './operand-faults.ts'
import type { Constraint } from './rule.ts'
import { lastIndexOf, type GivenFlag, type Mention, type Placed, type Scene } from './scene.ts'
import { excerpt, joinTexts, type Text } from './text.ts'
import { and, not, type Truth } from './truth.ts'
import { choiceFlaw, valueFlaw, type Subject } from './value.ts'

/** One word to test, with the place that a diagnostic about it points at. */
interface Tested extends Subject {
  argument?: string
  value: string
  place: Pick<Breach, 'entry' | 'token' | 'index' | 'through' | 'value'>
}

function knownValues(values: readonly Placed[]): { index: number; value: string }[] {
  return values.flatMap(({ index, word }) => (typeof word === 'string' ? [{ index, value: word }] : []))
}

function flagValues({ entry, name: token, index, values }: GivenFlag): Tested[] {
  const { choices } = entry
  return knownValues(values).map(({ index: through, value }) => ({
    entry,
    choices,
    value,
    place: { entry, token, index, through, value },
  }))
}

function argumentValues(scene: Scene): Tested[] {
  const { command: entry, open, strangers } = scene.line
  // After an unknown word or flag, nobody knows which argument a word is.
  const sureBefore = Math.min(open[0] ?? Infinity, strangers[0]?.index ?? Infinity)
  return fillArguments(scene).slots.flatMap(({ argument: { name: argument, choices }, words }) =>
    knownValues(words)
      .filter(({ index }) => index < sureBefore)
      .map(({ index, value }) => ({ entry, argument, choices, value, place: { entry, token: value, index, value } })),
  )
}

function adviseOnChoice({ program, moment }: Scene, choices: readonly Choice[], value: string): Partial<Wording> {
  const names = inForce(choices, [moment.release]).map(({ name }) => name)
  const list: Text = { en: `Choose one of: ${names.join(', ')}.`, zh: `可选值：${names.join('、')}。` }
  const known = choices.find(({ name }) => name === value)
  if (known) return { message: absence(program, known, value, moment.release).message, fix: list }
  return { fix: joinTexts([didYouMean(value, names), list]) }
}

function implicitChoice(scene: Scene, { entry, argument, choices, value, place }: Tested): Finding[] {
  if (!choices || entry.constraints?.some((one) => one.value?.is === 'choice' && one.value.argument === argument))
    return []
  const { broken, unheardOf } = choiceFlaw(scene, choices, value)
  const name = argument === undefined ? `\`${place.token}\`` : `<${argument}>`
  const message = { en: `${name} does not take "${excerpt(value)}".`, zh: `${name} 不接受“${excerpt(value)}”。` }
  const word = (): Wording => {
    const advice = adviseOnChoice(scene, choices, value)
    return { message: joinTexts([message, advice.message]), fix: advice.fix }
  }
  const breach = { ...place, code: 'invalid-choice', word } as const
  return scene.beyond && unheardOf ? decide(scene, breach, UNKNOWN, broken) : fault(scene, breach, broken)
}

/** The gate is asked last, so that a rule which the line keeps does not split a range of releases. */
function brokenHere(scene: Scene, constraint: Constraint, broken: () => Truth): Truth {
  const applies = constraint.when ? evaluate(constraint.when, scene) : true
  const truth = applies === false ? false : and(applies, broken())
  return truth === false ? false : and(truth, scene.moment.has(constraint))
}

/** Reports the first test that a value fails, since the later ones build on it. */
function testValue(scene: Scene, tested: Tested, early: boolean): Finding[] {
  const doubtful: Finding[] = []
  for (const constraint of tested.entry.constraints ?? []) {
    const { id: code, value: test, message, fix } = constraint
    if (!test || test.argument !== tested.argument || (constraint.early ?? false) !== early) continue
    if (test.last && findFlag(scene, tested.place.token)?.index !== tested.place.index) continue
    let flaw: ReturnType<typeof valueFlaw> | undefined
    const broken = brokenHere(scene, constraint, () => (flaw = valueFlaw(scene, tested, test, tested.value)).broken)
    if (broken === false) continue
    const word = (): Wording => {
      const advice =
        test.is === 'choice' && !test.split ? adviseOnChoice(scene, tested.choices ?? [], tested.value) : {}
      return { message: joinTexts([message, flaw?.detail, advice.message]), fix: fix ?? advice.fix }
    }
    const outcomes = scene.beyond && flaw?.unheardOf ? UNKNOWN : constraint.otherwise
    const found = decide(scene, { ...tested.place, code, word }, outcomes, broken)
    if (found.some(({ doubt }) => doubt === undefined)) return found
    if (doubtful.length === 0) doubtful.push(...found)
  }
  return doubtful
}

function allValueFindings(scene: Scene, tested: Tested): Finding[] {
  return [...implicitChoice(scene, tested), ...testValue(scene, tested, true), ...testValue(scene, tested, false)]
}

function testConditions(
  scene: Scene,
  { entry, name: token, index }: Mention,
  through: number,
  early: boolean,
): Finding[] {
  return (entry.constraints ?? []).flatMap((constraint) => {
    const { id: code, requires, forbids, message, fix } = constraint
    const condition = requires ?? forbids
    if (!condition || (constraint.early ?? false) !== early) return []
    const broken = brokenHere(scene, constraint, () =>
      requires ? not(evaluate(condition, scene)) : evaluate(condition, scene),
    )
    if (broken === false) return []
    const lacksArgument = requires ? asksForArgument(requires) : 'swallowed' in condition
    const blame = lacksArgument ? blameSwallower(scene, { message, fix }) : undefined
    const breach = { code, entry, token, index, through, word: () => ({ message, fix }), ...blame }
    return decide(scene, breach, constraint.otherwise, broken)
  })
}

/** What the parser itself checks, of every use of every flag. */
export function earlyFindings(scene: Scene, flags: readonly GivenFlag[]): Finding[] {
  const last = scene.line.commands.at(-1)
  return [
    ...flags.flatMap((flag) => [
      ...flagValues(flag).flatMap((tested) => [...implicitChoice(scene, tested), ...testValue(scene, tested, true)]),
      ...testConditions(scene, flag, lastIndexOf(flag), true),
    ]),
    ...(last ? testConditions(scene, last, last.index, true) : []),
  ]
}

/** What the command checks once it runs: its arguments, and the values of its flags that were not overridden. */
export function lateFindings(scene: Scene): Finding[] {
  const { line } = scene
  const own = line.flags.filter(({ entry }) => entry.parent === line.command.id)
  const lastUses = new Map<Entry, GivenFlag>(own.map((flag) => [flag.entry, flag]))
  const counted = own.filter(
    (flag) => lastUses.get(flag.entry) === flag || flag.entry.repeatable || flag.arity === 'many',
  )
  const last = line.commands.at(-1)
  return [
    ...argumentValues(scene).flatMap((tested) => allValueFindings(scene, tested)),
    ...counted.flatMap(flagValues).flatMap((tested) => testValue(scene, tested, false)),
    ...[...lastUses.values()].flatMap((flag) => testConditions(scene, flag, lastIndexOf(flag), false)),
    ...(last ? testConditions(scene, last, last.index, false) : []),
  ]
}

/** All that is checked of one flag, early or late. */
export function flagFindings(scene: Scene, flag: GivenFlag): Finding[] {
  return [
    ...flagValues(flag).flatMap((tested) => allValueFindings(scene, tested)),
    ...[true, false].flatMap((early) => testConditions(scene, flag, lastIndexOf(flag), early)),
  ]
}
