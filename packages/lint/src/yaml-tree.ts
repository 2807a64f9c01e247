// YAML with the position of each string.
import { yamlTokens } from '@cmddict/sdk/yaml-data'
import { Composer, isAlias, isMap, isScalar, isSeq, visit, type Node } from 'yaml'
import { noteSyntaxError, type Place } from './harvest.ts'
import { decoded, slice, type Traced } from './traced.ts'

export interface YamlTree {
  roots: unknown[]
  /** The pairs of a map, with aliases and merge keys followed. Anything else has none. */
  pairs: (node: unknown) => Map<string, unknown>
  items: (node: unknown) => unknown[]
  string: (node: unknown) => Traced | undefined
}

const MERGE_DEPTH = 4

export function parseYamlTree(source: Traced, place: Place): YamlTree {
  const tokens = yamlTokens(source.text)
  if (!tokens) throw new RangeError('The YAML is nested too deeply.')
  const documents = [...new Composer({ uniqueKeys: false, logLevel: 'silent' }).compose(tokens)]
  const targets = new Map<unknown, Node | undefined>()
  for (const document of documents) {
    const [error] = document.errors
    if (error) noteSyntaxError(place, source.at(error.pos[0]), error.code.toLowerCase().replaceAll('_', ' '))
    // Aliases are resolved in one pass and never expanded, so that no file can make them multiply.
    const anchors = new Map<string, Node>()
    visit(document, {
      Node(_, node) {
        if (isAlias(node)) targets.set(node, anchors.get(node.source))
        else if (node.anchor) anchors.set(node.anchor, node)
      },
    })
  }
  const resolve = (node: unknown): unknown => (isAlias(node) ? targets.get(node) : node)
  const items = (node: unknown): unknown[] => {
    const list = resolve(node)
    return isSeq(list) ? list.items : []
  }
  const pairs = (node: unknown, depth = 0): Map<string, unknown> => {
    const map = resolve(node)
    const own = new Map(isMap(map) ? map.items.map(({ key, value }) => [String(key), value]) : [])
    const merged = depth < MERGE_DEPTH && own.has('<<') ? [own.get('<<'), ...items(own.get('<<')).slice(0, 8)] : []
    return new Map([...merged.flatMap((one) => [...pairs(one, depth + 1)]), ...own])
  }
  const string = (node: unknown): Traced | undefined => {
    const scalar = resolve(node)
    if (!isScalar(scalar) || !scalar.range || scalar.value === null) return undefined
    const [start, end] = scalar.range
    const { type = 'PLAIN', source: value = '' } = scalar
    const header = type.startsWith('BLOCK') ? source.text.indexOf('\n', start) + 1 - start : Number(type !== 'PLAIN')
    return decoded(value, slice(source, start + header, end), type === 'QUOTE_DOUBLE')
  }
  return { roots: documents.map(({ contents }) => contents), pairs: (node) => pairs(node), items, string }
}
