import { parser } from '@lezer/javascript'
import { readModule } from '../code/module.ts'
import type { Extractor } from '../harvest.ts'

// TypeScript with JSX takes in plain JavaScript too, and the parser recovers from what little it does not.
export const extract: Extractor = (source, place) =>
  readModule(source, place, false, (text) => parser.configure({ dialect: 'ts jsx' }).parse(text))
