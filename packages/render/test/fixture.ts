import { createDictionary, parseTarget, sourceOf } from '@cmddict/core'
import { compileFiles } from '../../../test/support/entries.ts'
import { KILN } from '../../../test/support/kiln.ts'

const { entries, faults } = compileFiles(KILN)
if (faults.length > 0) throw new Error(faults.join('\n'))

export const dictionary = createDictionary([sourceOf(entries)])
export const kiln = dictionary.program('kiln')
export const entry = (id: string) => dictionary.get(id)!
export const edition = (target: string) => ({ dictionary, program: kiln, target: parseTarget(kiln, target) })
export const PLAIN = { lang: 'en', colour: false, width: 80 } as const
