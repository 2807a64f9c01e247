// JSON with the position of each key and string.
import { findNodeAtLocation, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser'
import { noteSyntaxError, type Place } from './harvest.ts'
import { decoded, slice, type Traced } from './traced.ts'

export type JsonNode = Node

export function parseJson(source: Traced, place: Place): JsonNode | undefined {
  const errors: ParseError[] = []
  const tree = parseTree(source.text, errors, { allowTrailingComma: true, allowEmptyContent: true })
  const [error] = errors
  if (error) noteSyntaxError(place, source.at(error.offset), printParseErrorCode(error.error))
  return tree
}

export function nodeAt(tree: JsonNode | undefined, ...path: (string | number)[]): JsonNode | undefined {
  return tree && findNodeAtLocation(tree, path)
}

/** The values of an object, or the items of an array. */
export function valuesOf(node: JsonNode | undefined): JsonNode[] {
  return (node?.children ?? []).flatMap((child) => (child.type === 'property' ? (child.children?.[1] ?? []) : child))
}

export function stringOf(source: Traced, node: JsonNode | undefined): Traced | undefined {
  if (node?.type !== 'string') return undefined
  return decoded(node.value as string, slice(source, node.offset + 1, node.offset + node.length - 1), true)
}
