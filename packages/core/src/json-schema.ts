import { causeOf } from './failure.ts'
// oxlint-disable-next-line import/default -- the rule does not see `export =`.
import onDemand from './on-demand.cts'
import { isRecord } from './shape.ts'

const SCHEMA_MAPS = new Set(['properties', 'patternProperties', 'definitions', '$defs', 'dependencies'])
const DATA_KEYWORDS = new Set(['enum', 'const', 'default', 'examples'])

/** Whether a schema uses a keyword. A property of that name, or data that holds it, does not count. */
export function usesKeyword(schema: unknown, keyword: string): boolean {
  if (Array.isArray(schema)) return schema.some((part) => usesKeyword(part, keyword))
  if (!isRecord(schema)) return false
  return Object.entries(schema).some(([key, value]) => {
    if (key === keyword) return true
    if (DATA_KEYWORDS.has(key)) return false
    return usesKeyword(SCHEMA_MAPS.has(key) && isRecord(value) ? Object.values(value) : value, keyword)
  })
}

/** The first error is the one about the keyword itself; those after it list the alternatives that were tried. */
function describe({ instancePath = '', message = '', params = {} }: Partial<import('ajv').ErrorObject> = {}): string {
  const allowed: unknown = params['allowedValues']
  return `#${instancePath} ${Array.isArray(allowed) ? `must be one of ${allowed.join(', ')}` : message}`
}

let shared: import('ajv').Ajv | undefined
let latest: { text: string; fault: string | undefined } | undefined

/** Why a JSON text is not a schema that Ajv compiles as strict draft-07, if it is not. Formats are not looked at. */
export function schemaFault(text: string): string | undefined {
  // A range of releases asks about the same text several times over.
  if (latest?.text === text) return latest.fault
  const { Ajv } = onDemand.ajv()
  shared ??= new Ajv({ validateSchema: false, validateFormats: false, logger: false, code: { optimize: false } })
  let fault: string | undefined
  try {
    const schema = JSON.parse(text) as object
    if (shared.validateSchema(schema)) shared.compile(schema)
    else fault = describe(shared.errors?.[0])
  } catch (error) {
    fault = causeOf(error)
  } finally {
    // Two schemas with the same `$id` must not meet.
    shared.removeSchema()
  }
  latest = { text, fault }
  return fault
}
