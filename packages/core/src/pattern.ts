const compiled = new Map<string, RegExp>()

/** Tests a text against one of an entry's patterns. */
export function matches(pattern: string, text: string): boolean {
  let expression = compiled.get(pattern)
  if (expression === undefined) {
    expression = new RegExp(pattern, 'u')
    compiled.set(pattern, expression)
  }
  return expression.test(text)
}
