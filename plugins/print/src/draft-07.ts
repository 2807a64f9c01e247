// Turns a JSON Schema of 2019-09 or 2020-12 into one of draft-07 that accepts the same values.
import { excerpt, Failure, isRecord } from '@cmddict/sdk'

type Schema = Record<string, unknown>

const DRAFT_07 = 'http://json-schema.org/draft-07/schema#'
const DIALECT = /^https?:\/\/json-schema\.org\/(?:draft-0[67]|draft\/(?:2019-09|2020-12))\/schema#?$/

const MAPS = new Set(['properties', 'patternProperties', 'definitions', '$defs', 'dependencies', 'dependentSchemas'])
const NESTED = new Set(
  'items prefixItems additionalItems additionalProperties unevaluatedItems unevaluatedProperties contains propertyNames not if then else allOf anyOf oneOf'.split(
    ' ',
  ),
)
/** These apply other schemas to the same value, so they change what is left unevaluated. */
const IN_PLACE = ['$ref', 'allOf', 'anyOf', 'oneOf', 'if', 'dependencies', 'dependentSchemas']
const NO_EQUAL = new Set(['$dynamicRef', '$dynamicAnchor', '$recursiveRef', '$recursiveAnchor', '$vocabulary'])
/** Pydantic's `discriminator` repeats what its `oneOf` says, and Zod's `id` repeats a definition's name. */
const REDUNDANT = new Set(['discriminator', 'id', '$anchor', '$schema'])
const HARMLESS_BESIDE_REF = new Set(['$ref', '$schema', '$defs', 'definitions', '$comment', 'title', 'description'])

/** The part of a schema under one `$id`, inside which a `$ref` that starts with `#` is resolved. */
interface Resource {
  /** Where each subschema and anchor has gone, by the fragment that named it. */
  moved: Map<string, string>
}

interface Place {
  /** The pointer in the whole file, for messages. */
  path: string
  /** The pointers inside the resource, before and after. */
  from: string
  to: string
  resource: Resource
}

interface Conversion {
  resources: Map<string, Resource>
  references: { holder: Schema; resource: Resource }[]
  /** Before 2019-09, keywords beside a `$ref` have no defined effect to preserve. */
  modern: boolean
}

function inTheWay(keyword: string, path: string): Failure {
  const text = {
    en: `\`${keyword}\` at #${path} has no equal in draft-07, the only draft that Claude Code takes. Rewrite the schema without it.`,
    zh: `#${path} 处的 \`${keyword}\` 在 draft-07 中没有等价写法，而 Claude Code 只接受 draft-07。请改写 schema，去掉它。`,
  }
  return new Failure(text, 1)
}

function step(place: Place, from: string | number, to = from): Place {
  const segment = (key: string | number): string => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`
  return { ...place, path: place.path + segment(from), from: place.from + segment(from), to: place.to + segment(to) }
}

/** A keyword's name in draft-07, or nothing if it says nothing there. */
function renamed(keyword: string, schema: Schema, path: string): string | undefined {
  const value = schema[keyword]
  const has = (other: string): boolean => Object.hasOwn(schema, other)
  const tuple = has('prefixItems') || Array.isArray(schema.items)
  const unless = (blocked: boolean, name?: string): string | undefined => {
    if (blocked) throw inTheWay(keyword, path)
    return name
  }
  switch (keyword) {
    case '$defs':
      return 'definitions'
    case 'dependentRequired':
    case 'dependentSchemas':
      return 'dependencies'
    case 'prefixItems':
      // The two ways to write a tuple do not mix.
      return unless(Array.isArray(schema.items) || has('additionalItems'), 'items')
    case 'items':
      return has('prefixItems') ? 'additionalItems' : keyword
    case 'unevaluatedProperties':
      if (value === true || has('additionalProperties')) return undefined
      return unless(IN_PLACE.some(has), 'additionalProperties')
    case 'unevaluatedItems':
      if (value === true || (has('items') && !Array.isArray(schema.items)) || has('additionalItems')) return undefined
      return unless(IN_PLACE.some(has) || has('contains'), tuple ? 'additionalItems' : 'items')
    case 'minContains':
      return unless(has('contains') && value !== 1)
    case 'maxContains':
      return unless(has('contains'))
    default:
      return unless(NO_EQUAL.has(keyword), REDUNDANT.has(keyword) ? undefined : keyword)
  }
}

function convertValue(keyword: string, value: unknown, place: Place, conversion: Conversion): unknown {
  const each = (part: unknown, key: string | number): unknown => convert(part, step(place, key), conversion)
  if (NESTED.has(keyword)) return Array.isArray(value) ? value.map(each) : convert(value, place, conversion)
  if (!MAPS.has(keyword) || !isRecord(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, each(part, key)]))
}

function convert(schema: unknown, outer: Place, conversion: Conversion): unknown {
  outer.resource.moved.set(outer.from, outer.to)
  if (!isRecord(schema)) return schema
  const { $id, $anchor } = schema
  const embedded = typeof $id === 'string' && !$id.startsWith('#')
  const place = embedded ? { ...outer, from: '', to: '', resource: { moved: new Map() } } : outer
  if (embedded) conversion.resources.set($id.replace(/#$/, ''), place.resource)
  if (typeof $anchor === 'string') place.resource.moved.set($anchor, place.to)

  const keywords = new Map<string, unknown>()
  for (const [keyword, written] of Object.entries(schema)) {
    const name = renamed(keyword, schema, place.path)
    if (name === undefined) continue
    const value = convertValue(keyword, written, step(place, keyword, name), conversion)
    // Two keywords can become one, unless both have something under the same key.
    const earlier = keywords.get(name)
    const merges =
      isRecord(earlier) && isRecord(value) && !Object.keys(value).some((key) => Object.hasOwn(earlier, key))
    if (earlier !== undefined && !merges) throw inTheWay(keyword, place.path)
    keywords.set(name, merges ? { ...earlier, ...value } : value)
  }
  const converted: Schema = Object.fromEntries(keywords)
  const { $ref, allOf = [] } = converted
  if (typeof $ref !== 'string') return converted

  // Draft-07 ignores whatever stands beside a `$ref`.
  const wrapped =
    conversion.modern && Array.isArray(allOf) && [...keywords.keys()].some((key) => !HARMLESS_BESIDE_REF.has(key))
  const holder = wrapped ? { $ref } : converted
  conversion.references.push({ holder, resource: place.resource })
  if (!wrapped) return converted
  delete converted.$ref
  return { ...converted, allOf: [...allOf, holder] }
}

function redirect({ references, resources }: Conversion): void {
  for (const { holder, resource } of references) {
    const [base = '', fragment] = String(holder.$ref).split('#')
    const from = fragment?.replaceAll(/(?:%[\da-f]{2})+/gi, (run) =>
      Buffer.from(run.replaceAll('%', ''), 'hex').toString(),
    )
    const to = from === undefined ? from : (base === '' ? resource : resources.get(base))?.moved.get(from)
    if (to !== undefined && to !== from) holder.$ref = `${base}#${encodeURI(to).replaceAll('#', '%23')}`
  }
}

/** Pydantic writes a recursive model as a lone `$ref`, but the model's tool needs an object at the root. */
function withRootInPlace(schema: Schema): Schema {
  const { $ref, ...rest } = schema
  const [, holder = '', name = ''] = /^#\/(\$defs|definitions)\/([^/~%]+)$/.exec(String($ref)) ?? []
  const definitions = schema[holder]
  const target = isRecord(definitions) ? definitions[name] : undefined
  if (!isRecord(target) || !Object.keys(rest).every((key) => HARMLESS_BESIDE_REF.has(key))) return schema
  return ['$id', '$anchor', '$defs', 'definitions'].some((key) => key in target) ? schema : { ...target, ...rest }
}

/** Throws a Failure that names the keyword in the way. A keyword that no draft knows is left for the check to name. */
export function toDraft07(schema: Schema): Schema {
  const { $schema: dialect } = schema
  if (dialect !== undefined && !(typeof dialect === 'string' && DIALECT.test(dialect))) {
    const shown = excerpt(JSON.stringify(dialect))
    const text = {
      en: `\`$schema\` is ${shown}. Only draft-06, draft-07, 2019-09 and 2020-12 can be read.`,
      zh: `\`$schema\` 是 ${shown}，但只能读取 draft-06、draft-07、2019-09 和 2020-12。`,
    }
    throw new Failure(text, 1)
  }
  const conversion: Conversion = { resources: new Map(), references: [], modern: !dialect?.includes('draft-0') }
  const root: Place = { path: '', from: '', to: '', resource: { moved: new Map() } }
  const converted = convert(withRootInPlace(schema), root, conversion) as Schema
  redirect(conversion)
  return dialect === undefined ? converted : { $schema: DRAFT_07, ...converted }
}
