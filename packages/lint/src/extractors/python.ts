import { parser } from '@lezer/python'
import { readModule } from '../code/module.ts'
import type { Extractor } from '../harvest.ts'

export const extract: Extractor = (source, place) => readModule(source, place, true, (text) => parser.parse(text))
