// What a configuration file may hold.
import {
  describeShapeFault,
  didYouMean,
  Failure,
  isRecord,
  joinTexts,
  LANGS,
  shapeFaults,
  type Field,
  type Shape,
  type Text,
} from '@cmddict/core'
import type { Configuration } from '@cmddict/sdk'
import { parseYaml, type DataPath } from '@cmddict/sdk/yaml-data'
import { languageOf } from './output.ts'

const oneOf = (...names: readonly string[]): Shape => ({ type: ['string'], choices: names.map((name) => ({ name })) })
const object = (fields: Record<string, Omit<Field, 'name'>>): Shape => ({
  type: ['object'],
  fields: Object.entries(fields).map(([name, field]) => ({ name, ...field })),
})

function configurationShape(): Shape {
  const word: Shape = { type: ['string'], nonEmpty: true }
  const words: Shape = { type: ['array'], each: word }
  const severity: Shape = { type: ['object'], each: oneOf('error', 'warning', 'note', 'off') }
  const override = object({ paths: { ...words, required: true }, severity: { ...severity, required: true } })
  return object({
    target: word,
    lang: oneOf(...LANGS),
    entries: words,
    lint: object({ ignore: words, severity, overrides: { type: ['array'], each: override } }),
  })
}

function unknownKeys({ fields, each }: Shape, value: unknown, path: DataPath): { path: DataPath; cause: Text }[] {
  if (Array.isArray(value) && each) return value.flatMap((item, index) => unknownKeys(each, item, [...path, index]))
  if (!isRecord(value) || !fields) return []
  const names = fields.map(({ name }) => name)
  return Object.entries(value).flatMap(([key, part]) => {
    const field = fields.find(({ name }) => name === key)
    if (field) return unknownKeys(field, part, [...path, key])
    const shown = [...path, key].join('.')
    const advice = didYouMean(key, names) ?? {
      en: `The keys are: ${names.join(', ')}.`,
      zh: `可用的键：${names.join('、')}。`,
    }
    return [
      {
        path: [...path, key],
        cause: joinTexts([{ en: `\`${shown}\` is not a known key.`, zh: `\`${shown}\` 不是已知的键。` }, advice]),
      },
    ]
  })
}

/** `section` is the path of the configuration inside the file. */
export function parseConfiguration(text: string, file: string, section: DataPath): Configuration {
  // Read as a number, a target such as 2.10 would become 2.1.
  const { data: whole, lineOf } = parseYaml(text, file, { schema: 'failsafe' })
  const data = section.reduce((part, key) => (isRecord(part) ? part[key] : undefined), whole) || {}
  if (isRecord(data) && typeof data['lang'] === 'string') data['lang'] = languageOf(data['lang'])
  const shape = configurationShape()
  const faults = [
    ...unknownKeys(shape, data, []),
    ...shapeFaults(shape, data, () => true).map((fault) => ({ path: fault.path, cause: describeShapeFault(fault) })),
  ].map(({ path, cause }) => {
    const place = `${file}:${lineOf([...section, ...path])}: `
    return { en: place + cause.en, zh: place + cause.zh }
  })
  if (faults.length > 0) throw new Failure(joinTexts(faults, '\n', '\n'))
  return { ...(data as Configuration), file }
}
