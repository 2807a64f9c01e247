// RUN, CMD, ENTRYPOINT and HEALTHCHECK, in shell form, exec form and here-documents.
import { UNATTENDED, type Extractor, type Place } from '../harvest.ts'
import { parseJson, stringOf, valuesOf } from '../json-tree.ts'
import { launch } from '../launch.ts'
import { readNested, readScript } from '../shell/script.ts'
import { concat, HOLE, matched, replace, slice, SPREAD, standIn, type Traced } from '../traced.ts'

// Docker skips comments and blank lines inside a continued instruction.
const INSTRUCTION =
  /^[ \t]*([a-z]+)[ \t]+(?:--[\w-]+=\S+[ \t]+(?:\\\n\s*)?)*(?:CMD[ \t]+)?((?:.*\\[ \t]*\n(?:[ \t]*(?:#.*)?\n)*)*.*)/gim
const CONTINUATION = /\\[ \t]*\n(?:[ \t]*(?:#.*)?\n)*/g

function setVariables(body: Traced, environment: Map<string, Traced>): void {
  const pattern = /^\w+[ \t]+[^=]+$/.test(body.text) ? /^(\w+)[ \t]+(.*)/g : /(\w+)=("[^"]*"|'[^']*'|\S*)/g
  for (const match of body.text.matchAll(pattern)) {
    const written = matched(body, match, 2)
    const value = /^["']/.test(written.text) ? slice(written, 1, -1) : written
    const known = (name = ''): Traced | string => {
      const other = environment.get(name)
      return other && other.text.length < 1000 ? other : HOLE
    }
    environment.set(
      match[1] ?? '',
      replace(value, /\$(?:\{(\w+)[^}]*\}|(\w+))/g, ([, braced, bare]) => known(braced ?? bare)),
    )
  }
}

function execForm(body: Traced, place: Place): Traced[] | undefined {
  if (!/^\[\s*"/.test(body.text)) return undefined
  return valuesOf(parseJson(body, { ...place, shown: 'code' })).flatMap((node) => stringOf(body, node) ?? [])
}

export const extract: Extractor = (source, place) => {
  const environment = new Map<string, Traced>()
  const pattern = new RegExp(INSTRUCTION)
  const nested = { read: readNested }
  let entrypoint: Traced[] | undefined
  let command: Traced[] | undefined
  // Whoever starts the container may put other words in the place of CMD, or add them where there is none.
  const endStage = (): void => {
    const words = [...(entrypoint ?? []), ...(command ?? (entrypoint?.[0] ? [standIn(SPREAD, entrypoint[0])] : []))]
    launch([words], place, nested)
    entrypoint = command = undefined
  }
  for (let match = pattern.exec(source.text); match; match = pattern.exec(source.text)) {
    const name = match[1]?.toUpperCase()
    let body = replace(matched(source, match, 2), CONTINUATION, '')
    const delimiter = /(?<!<)<<-?(["']?)([a-z_]\w*)\1/i.exec(body.text)
    if (delimiter && /^(?:RUN|COPY|ADD)$/.test(name ?? '')) {
      const closing = new RegExp(`^\\t*${delimiter[2]}$`, 'gm')
      closing.lastIndex = pattern.lastIndex
      const end = closing.exec(source.text) ? closing.lastIndex : source.text.length
      const document = slice(source, pattern.lastIndex, end)
      body = concat([...(delimiter.index === 0 ? [standIn('sh ', body)] : []), body, document])
      pattern.lastIndex = end
      if (/^\n#!(?!.*sh\b)/.test(document.text)) continue
    }
    const words = execForm(body, place)
    const where = name === 'RUN' ? { ...place, streams: UNATTENDED } : place
    if (name === 'FROM') endStage()
    else if (name === 'ARG' || name === 'ENV') setVariables(body, environment)
    else if (words && name === 'ENTRYPOINT') entrypoint = words
    else if (words && name === 'CMD') command = words
    else if (!/^(?:RUN|CMD|ENTRYPOINT|HEALTHCHECK)$/.test(name ?? '')) continue
    else if (words) launch([words], where, nested)
    else readScript(body, where, { environment })
  }
  endStage()
}
