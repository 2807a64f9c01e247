// Holds written entries to the JSON Schema, and says each fault in a writer's terms.
import { didYouMean, isRecord, joinTexts, verbatim, type Text } from '@cmddict/core'
import type { DataPath } from '@cmddict/sdk/yaml-data'
import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv'
import schema from '../../../dictionary/entry.schema.json' with { type: 'json' }

/** The newest entry format that this release reads. */
export const FORMAT = schema.properties.format.const

export interface Problem {
  path: DataPath
  cause: Text
}

let validator: ValidateFunction | undefined

function isPattern(text: string): boolean {
  try {
    return Boolean(new RegExp(text, 'u'))
  } catch {
    return false
  }
}

function describe({
  keyword,
  params,
  message = '',
  parentSchema,
  propertyName,
  schemaPath,
  data,
}: ErrorObject): Text | undefined {
  const {
    missingProperty = '',
    additionalProperty = '',
    allowedValues = [],
  } = params as {
    missingProperty?: string
    additionalProperty?: string
    allowedValues?: unknown[]
  }
  if (keyword === 'if' || keyword === 'propertyNames') return undefined
  if (keyword === 'not')
    return { en: `\`${propertyName}\` is not for this kind of entry.`, zh: `这种条目不能有 \`${propertyName}\`。` }
  if (keyword === 'required' && ['en', 'zh'].includes(missingProperty)) {
    return { en: `The \`${missingProperty}\` translation is missing.`, zh: `缺少 \`${missingProperty}\` 译文。` }
  }
  if (keyword === 'required') return { en: `\`${missingProperty}\` is missing.`, zh: `缺少 \`${missingProperty}\`。` }
  if (keyword === 'additionalProperties') {
    const unknown = {
      en: `\`${additionalProperty}\` is not a known key.`,
      zh: `\`${additionalProperty}\` 不是已知的键。`,
    }
    return joinTexts([unknown, didYouMean(additionalProperty, Object.keys(parentSchema?.['properties'] as object))])
  }
  if (keyword === 'enum') {
    const allowed = allowedValues.filter((value) => value !== null).map(String)
    return { en: `It must be one of: ${allowed.join(', ')}.`, zh: `必须是以下之一：${allowed.join('、')}。` }
  }
  if (schemaPath.includes('/boundary/')) {
    return {
      en: `${JSON.stringify(data)} is neither a release such as 1.2.3 nor a bracket such as 1.2.3..1.2.9.`,
      zh: `${JSON.stringify(data)} 既不是 1.2.3 这样的版本号，也不是 1.2.3..1.2.9 这样的区间。`,
    }
  }
  if (schemaPath.includes('/text/type'))
    return { en: 'A text needs `en` and `zh`.', zh: '文本必须同时有 `en` 和 `zh`。' }
  return verbatim(`${propertyName ?? 'It'} ${message}.`)
}

export function validate(data: unknown): Problem[] {
  const format = isRecord(data) ? data['format'] : undefined
  if (typeof format === 'number' && format > FORMAT) {
    const cause = {
      en: `Format ${format} needs a newer cmddict; this one reads ${FORMAT}.`,
      zh: `格式 ${format} 需要更新的 cmddict，当前只支持 ${FORMAT}。`,
    }
    return [{ path: ['format'], cause }]
  }
  const options = { allErrors: true, verbose: true, strict: false, validateSchema: false, code: { optimize: false } }
  validator ??= new Ajv({ ...options, formats: { regex: isPattern } }).compile(schema)
  if (validator(data)) return []
  return (validator.errors ?? []).flatMap((error) => {
    const cause = describe(error)
    const key = (error.params as { additionalProperty?: string }).additionalProperty ?? error.propertyName
    const steps = error.instancePath
      .split('/')
      .slice(1)
      .map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'))
    return cause ? [{ path: key === undefined ? steps : [...steps, key], cause }] : []
  })
}
