// Checks a value against the user's schema. This loads Ajv, so it is imported only once there is a value.
import { causeOf, excerpt, type Text } from '@cmddict/sdk'
import { Ajv, type ErrorObject } from 'ajv'
import { fullFormats } from 'ajv-formats/dist/formats.js'
import { toDraft07 } from './draft-07.ts'

export interface Findings {
  mismatch?: Text
  /** The value matches, except for `format`, which is an annotation. */
  formats?: Text
  /** The schema has a format that cannot be checked. */
  unchecked?: Text
}

export type Validator = (value: unknown) => Findings

const FAULTS_SHOWN = 5

/** Gives places and rules but no values, which may be secrets. */
function describe(errors: readonly ErrorObject[] | null | undefined): string {
  const faults = (errors ?? []).map(({ instancePath, message, params }) => {
    const extra = 'additionalProperty' in params ? ` (${excerpt(String(params.additionalProperty))})` : ''
    return `\`${excerpt(instancePath || '/')}\` ${message}${extra}`
  })
  return faults.slice(0, FAULTS_SHOWN).join('; ') + (faults.length > FAULTS_SHOWN ? '; …' : '')
}

function compile(schema: object): Validator {
  const options = { strict: false, validateSchema: false, allErrors: true, logger: false } as const
  const structure = new Ajv({ ...options, validateFormats: false }).compile(schema)
  // Outside strict mode, Ajv tells of an unknown format only through its logger.
  let unknown: string | undefined
  const warn = (message: unknown): void => void (unknown ??= /^unknown format "(.*?)"/.exec(String(message))?.[1])
  const logger = { log: warn, warn, error: warn }
  const hasFormats = JSON.stringify(schema).includes('"format"')
  const whole = hasFormats ? new Ajv({ ...options, logger, formats: fullFormats }).compile(schema) : undefined
  return (value) => {
    // With formats, a value can fit one branch of a `oneOf` where without them it fits several.
    const sound = whole?.(value) ?? false
    if (!sound && !structure(value)) {
      const faults = describe(structure.errors)
      return {
        mismatch: {
          en: `The structured output does not match the schema: ${faults}.`,
          zh: `结构化输出不符合 schema：${faults}。`,
        },
      }
    }
    if (whole && !sound) {
      const faults = describe(whole.errors)
      return {
        formats: {
          en: `The structured output breaks a \`format\`: ${faults}.`,
          zh: `结构化输出不符合 \`format\`：${faults}。`,
        },
      }
    }
    if (unknown === undefined) return {}
    return {
      unchecked: {
        en: `The format "${unknown}" is not one that cmddict can assert.`,
        zh: `cmddict 无法校验“${unknown}”这种 format。`,
      },
    }
  }
}

export function compileValidator(schema: object): Validator {
  try {
    // A release newer than the dictionary may take a later draft.
    return compile(toDraft07(schema as Record<string, unknown>))
  } catch (error) {
    const cause = causeOf(error)
    const mismatch = {
      en: `The output cannot be checked against the schema: ${cause}`,
      zh: `无法按 schema 校验输出：${cause}`,
    }
    return () => ({ mismatch })
  }
}
