import { check, parseTarget, readTypedLine } from '@cmddict/core'
import { expect } from 'chai'
import { claude, dictionary } from '../../../test/support/dictionary.ts'
import { serialize } from '../src/html.ts'
import { verdictsAcross } from '../src/judgement.ts'
import { sampleLines } from '../src/tool-pages.ts'
import { timelineOf } from '../src/timeline.ts'
import type { View } from '../src/view.ts'

const view: View = { dictionary, main: claude.id, program: claude, timeline: timelineOf(claude), lang: 'en', up: '' }

describe("the playground's strip", () => {
  for (const line of [...sampleLines(view), 'claude -p "$PROMPT" $FLAGS', 'claude --no-such-flag']) {
    it(`shows what check says of each release: ${line}`, () => {
      const invocation = readTypedLine(dictionary, line)!
      const verdicts = view.timeline.versions
        .map((release) => check(dictionary, invocation, parseTarget(claude, release)).verdict)
        .filter((verdict, at, all) => verdict !== all[at - 1])
      const drawn = [...serialize(verdictsAcross(view, line).picture).matchAll(/<i class="(\w+)"/g)]
      expect(drawn.map(([, verdict]) => verdict)).to.deep.equal(verdicts)
    })
  }
})
