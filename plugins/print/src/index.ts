import { Failure, flagValue, type Expand, type Prepare } from '@cmddict/sdk'
import { entryCommand } from '@cmddict/sdk/entry-command'

export const commands = { print: entryCommand('print') }

// Most lines have no schema, and load none of the rest.
export const expand: Expand = async (launch) => {
  const { options } = launch
  const file = options.value('--schema-file')
  if (file !== undefined) return (await import('./schema-file.ts')).inlineSchema(launch, file)
  const given = (word: string): boolean => word.startsWith('--json-schema')
  if (!options.has('--assert-formats') || launch.args.some(given)) return
  throw new Failure({
    en: '`--assert-formats` needs a schema. Add `--json-schema` or `--schema-file`.',
    zh: '`--assert-formats` 需要 schema，请加上 `--json-schema` 或 `--schema-file`。',
  })
}

export const prepare: Prepare = async (launch) => {
  const schema = flagValue(launch.read(), '--json-schema')
  return schema === undefined ? undefined : (await import('./structured.ts')).holdToSchema(launch, schema)
}
