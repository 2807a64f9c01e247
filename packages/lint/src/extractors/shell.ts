import type { Extractor } from '../harvest.ts'
import { readScript } from '../shell/script.ts'

export const extract: Extractor = (source, place) => readScript(source, place)

export const extractZsh: Extractor = (source, place) => readScript(source, place, { zsh: true })
