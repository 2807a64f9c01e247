import type { Gated, JsonType, Shape } from './entry.ts'
import { matches } from './pattern.ts'
import { excerpt, type Text } from './text.ts'
import { and, type Truth } from './truth.ts'

export interface ShapeFault {
  /** The keys that lead to the value. */
  path: (string | number)[]
  problem: Text
  /** False for none; 'bracket' if the rule may not hold on this release. */
  certain: Truth
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function typeOf(value: unknown): string {
  if (value === null) return 'null'
  return Array.isArray(value) ? 'array' : typeof value
}

function isOfType(value: unknown, type: JsonType): boolean {
  return type === 'integer' ? Number.isInteger(value) : typeOf(value) === type
}

function ownProblem(shape: Shape, value: unknown, has: (thing: Gated) => Truth): Text | undefined {
  const { type, above } = shape
  if (type && !type.some((one) => isOfType(value, one))) {
    return {
      en: `must be ${type.join(' or ')}, not ${typeOf(value)}`,
      zh: `应为 ${type.join(' 或 ')}，实际是 ${typeOf(value)}`,
    }
  }
  if (shape.choices && typeof value === 'string' && !shape.choices.some((one) => one.name === value && has(one))) {
    const names = shape.choices.filter(has).map(({ name }) => name)
    return { en: `must be one of ${names.join(', ')}`, zh: `必须是 ${names.join('、')} 之一` }
  }
  if (shape.nonEmpty && (value === '' || (Array.isArray(value) && value.length === 0))) {
    return { en: 'must not be empty', zh: '不能为空' }
  }
  if (above !== undefined && typeof value === 'number' && value <= above) {
    return { en: `must be above ${above}`, zh: `必须大于 ${above}` }
  }
  return undefined
}

/** Every way in which a JSON value departs from a shape, on the release that `has` speaks for. */
export function shapeFaults(shape: Shape, json: unknown, has: (thing: Gated) => Truth): ShapeFault[] {
  const faults: ShapeFault[] = []
  const visit = (form: Shape, value: unknown, path: ShapeFault['path'], certain: Truth): void => {
    const problem = ownProblem(form, value, has)
    if (problem) return void faults.push({ path, problem, certain })
    const { each, keys, fields = [] } = form
    if (Array.isArray(value) && each) value.forEach((item, index) => visit(each, item, [...path, index], certain))
    if (!isRecord(value)) return
    for (const key of each || keys ? Object.keys(value) : []) {
      if (keys !== undefined && !matches(keys, key)) {
        faults.push({ path: [...path, key], problem: { en: 'is not allowed as a name', zh: '不能用作名称' }, certain })
      }
      if (each) visit(each, value[key], [...path, key], certain)
    }
    for (const field of fields) {
      const given = Object.hasOwn(value, field.name)
      const applies = given || field.required ? and(certain, has(field)) : false
      if (applies === false) continue
      if (given) visit(field, value[field.name], [...path, field.name], applies)
      else
        faults.push({ path: [...path, field.name], problem: { en: 'is required', zh: '是必填项' }, certain: applies })
    }
  }
  visit(shape, json, [], true)
  return faults
}

export function describeShapeFault({ path, problem }: ShapeFault): Text {
  const where = `\`${path.map((key) => excerpt(String(key))).join('.')}\``
  return path.length === 0
    ? { en: `The value ${problem.en}`, zh: `该值${problem.zh}` }
    : { en: `${where} ${problem.en}`, zh: `${where} ${problem.zh}` }
}
