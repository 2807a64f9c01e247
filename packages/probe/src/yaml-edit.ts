// Changes one key of a YAML file, and leaves every other byte as its author wrote it.
import { Document, isMap, isNode, isScalar, type Pair, parseDocument, visit } from 'yaml'

/** The keys that an entry starts with. A new one takes its place among them. */
const ORDER = 'format kind parent names since until spans evidence hidden terminalOnly value choices default'.split(' ')
const WIDTH = 120

/** `path` leads to a map. `undefined` takes the key out. */
export function setKey(text: string, path: readonly (string | number)[], key: string, value: unknown): string {
  const document = parseDocument(text)
  const map = document.getIn(path, true)
  if (!isMap(map) || !map.range) return text
  const splice = (from: number, to: number, middle: string): string => text.slice(0, from) + middle + text.slice(to)
  if (map.flow) {
    const whole = { ...map.toJS(document), [key]: value }
    return splice(map.range[0], map.range[1], new Document(whole, { flow: true }).toString({ lineWidth: 0 }).trimEnd())
  }

  const startOf = (pair: Pair | undefined): number | undefined => (isNode(pair?.key) ? pair.key.range?.[0] : undefined)
  const endOf = (pair: Pair | undefined): number =>
    text.slice(0, isNode(pair?.value) ? pair.value.range?.[1] : 0).trimEnd().length
  const keys = map.items.map((pair) => (isScalar(pair.key) ? String(pair.key.value) : ''))
  const indent = ' '.repeat(map.range[0] - text.lastIndexOf('\n', map.range[0] - 1) - 1)
  const newline = `${text.includes('\r\n') ? '\r\n' : '\n'}${indent}`
  const written = (): string => pairText(key, value, WIDTH - indent.length).replaceAll('\n', newline)

  const index = keys.indexOf(key)
  const start = startOf(map.items[index])
  if (start === undefined) {
    const leading = ORDER.includes(key) ? ORDER.slice(0, ORDER.indexOf(key)) : ORDER
    const before =
      map.items[
        Math.max(
          0,
          keys.findLastIndex((other) => leading.includes(other)),
        )
      ]
    const lineEnd = endOf(before) + text.slice(endOf(before)).search(/\r?\n|$/)
    return value === undefined ? text : splice(lineEnd, lineEnd, newline + written())
  }
  if (value !== undefined) return splice(start, endOf(map.items[index]), written())
  if (index === 0) return splice(start, startOf(map.items[1]) ?? start, '')
  return splice(text.slice(0, start).trimEnd().length, endOf(map.items[index]), '')
}

/** A list or map goes on one line if it fits there and holds no text for readers. */
function pairText(key: string, value: unknown, width: number): string {
  const document = new Document({ [key]: value }, { aliasDuplicateObjects: false })
  visit(document, {
    Collection(_, node, ancestors) {
      const line = JSON.stringify(node).replaceAll('"', '').replaceAll(/[:,]/g, '$& ')
      node.flow = ancestors.length > 1 && !line.includes('zh: ') && line.length < width - key.length - 12
    },
  })
  const text = document.toString({ lineWidth: 0 }).trimEnd()
  // The entries pad the braces of a map, and not the brackets of a list.
  return text.replaceAll(/(?<=^\s*(?:- )?\w+: )\[ (.*) \]$/gm, '[$1]')
}
