import { fileURLToPath } from 'node:url'
import { compile } from '@cmddict/compiler'
import { createDictionary, sourceOf } from '@cmddict/core'

export const DICTIONARY_FOLDER = fileURLToPath(new URL('../../dictionary', import.meta.url))

/** The project's dictionary, compiled from its YAML once for all tests. */
export const compiled = compile(DICTIONARY_FOLDER)
export const dictionary = createDictionary([sourceOf(compiled.entries)])
export const claude = dictionary.program('claude')
