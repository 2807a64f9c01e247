// GitHub workflows, composite actions and GitLab CI, each known by its keys wherever the file lies.
import { readActionInputs } from '../claude/action.ts'
import { UNATTENDED, type Extractor, type Place } from '../harvest.ts'
import { readScript } from '../shell/script.ts'
import { HOLE, join, replace, type Traced } from '../traced.ts'
import { parseYamlTree, type YamlTree } from '../yaml-tree.ts'
import { extract as readPowerShell } from './powershell.ts'

type Environment = Map<string, Traced>

interface Job {
  tree: YamlTree
  place: Place
  environment: Environment
  shell: string
  /** Steps and scripts that were read already, since aliases can lead to one many times. */
  seen: Set<unknown>
}

const EXPRESSION = /\$\{\{\s*(?:env\.(\w+)\s*\}\}|[^]{0,2000}?\}\})/g
/** GitLab flattens the lists in a script this deep. */
const LIST_DEPTH = 10
const LONGEST_VARIABLE = 10_000

function interpolate(text: Traced, environment: Environment): Traced {
  return replace(text, EXPRESSION, ([, name = '']) => environment.get(name) ?? HOLE)
}

function withVariables(job: Job, node: unknown): Job {
  const { tree } = job
  const pairs = tree.pairs(node)
  if (pairs.size === 0) return job
  const environment = new Map(job.environment)
  for (const [name, value] of pairs) {
    const written = tree.string(value) ?? tree.string(tree.pairs(value).get('value'))
    const text = written && replace(interpolate(written, job.environment), /\$\{?\w+\}?/g, HOLE)
    if (text && text.text.length < LONGEST_VARIABLE) environment.set(name, text)
    else environment.delete(name)
  }
  return { ...job, environment }
}

function within(job: Job, pairs: Map<string, unknown>): Job {
  const { tree } = job
  const stated = pairs.get('shell') ?? tree.pairs(tree.pairs(pairs.get('defaults')).get('run')).get('shell')
  const usual = job.shell || (tree.string(pairs.get('runs-on'))?.text.startsWith('windows') ? 'pwsh' : '')
  return { ...withVariables(job, pairs.get('env')), shell: tree.string(stated)?.text ?? usual }
}

function readSteps(outer: Job, steps: unknown): void {
  const { tree, seen } = outer
  const { harvest } = outer.place
  // The ids of the steps that looked at a version or at help, whose outputs can guard later ones.
  const probing: string[] = []
  for (const node of tree.items(steps)) {
    const step = tree.pairs(node)
    const written = tree.string(step.get('run'))
    const key = written?.at(0) ?? step.get('with')
    if (seen.has(key)) continue
    seen.add(key)
    const { environment, shell } = within(outer, step)
    const condition = tree.string(step.get('if'))?.text ?? ''
    const place = { ...outer.place, guarded: probing.some((id) => condition.includes(`steps.${id}.`)) }
    const input = (name: string): Traced | undefined => {
      const value = tree.string(tree.pairs(step.get('with')).get(name))
      return value && interpolate(value, environment)
    }
    readActionInputs(tree.string(step.get('uses'))?.text ?? '', input, place)
    if (!written) continue
    const script = interpolate(written, environment)
    const id = tree.string(step.get('id'))?.text
    if (id && harvest.mention.test(script.text) && /\s--(?:version|help)\b/.test(script.text)) probing.push(id)
    if (/^(?:pwsh|powershell)/.test(shell)) void readPowerShell(script, place)
    else if (/^$|^\S*sh\b/.test(shell)) readScript(script, place, { environment })
    // A step can change the variables of those after it.
    for (const [, name = ''] of script.text.includes('GITHUB_ENV') ? script.text.matchAll(/(\w+)(?:=|<<)/g) : []) {
      outer.environment.delete(name)
    }
  }
}

/** GitLab runs `before_script` and `script` in one shell, so the variables of one line reach the next. */
function readGitLabJob(outer: Job, pairs: Map<string, unknown>): void {
  const { tree, place, seen, environment } = withVariables(outer, pairs.get('variables'))
  const lines = (node: unknown, depth = 0): Traced[] => {
    const line = tree.string(node)
    const key = line?.at(0) ?? tree.items(node)
    if (seen.has(key) || depth > LIST_DEPTH) return []
    seen.add(key)
    if (!line) return tree.items(node).flatMap((item) => lines(item, depth + 1))
    return [replace(line, /\$\[\[.{0,200}?\]\]/g, HOLE)]
  }
  for (const keys of [['before_script', 'script'], ['after_script']]) {
    const script = keys.flatMap((key) => lines(pairs.get(key)))
    if (script.length > 0) readScript(join(script, '\n'), place, { environment })
  }
}

export const extract: Extractor = (source, outer) => {
  if (!/^[ \t-]*["']?(?:run|uses|steps|(?:before_|after_)?script)["']?:/m.test(source.text)) return
  const place = { ...outer, streams: outer.shown ? { tty: false } : UNATTENDED }
  const tree = parseYamlTree(source, place)
  for (const root of tree.roots) {
    const top = tree.pairs(root)
    const file = within({ tree, place, environment: new Map(), shell: '', seen: new Set() }, top)
    for (const node of tree.pairs(top.get('jobs')).values()) {
      const pairs = tree.pairs(node)
      const job = within(file, pairs)
      readSteps({ ...job, environment: new Map(job.environment) }, pairs.get('steps'))
    }
    readSteps(file, tree.pairs(top.get('runs')).get('steps'))
    // A document often shows a few steps alone.
    if (place.shown) for (const steps of [root, top.get('steps')]) readSteps(file, steps)
    if (top.has('jobs') || top.has('runs')) continue
    const pipeline = withVariables(file, top.get('variables'))
    for (const node of [root, ...top.values()]) readGitLabJob(pipeline, tree.pairs(node))
  }
}
