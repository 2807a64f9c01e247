import { runs, setFlag, type Expand, type Prepare } from '@cmddict/sdk'
import { entryCommand } from '@cmddict/sdk/entry-command'
import { failOnFindings } from './findings.ts'
import { checkProvider, checkRepository } from './preflight.ts'

export const commands = { ultrareview: entryCommand('ultrareview') }

export const expand: Expand = (launch) => {
  if (!launch.options.has('--fail-on-findings')) return
  setFlag(launch, ['--json'], {
    en: 'Only the raw payload shows whether there are findings.',
    zh: '只有原始 payload 才能看出是否发现了问题。',
  })
}

export const prepare: Prepare = async (launch) => {
  const scene = launch.read()
  if (!runs(scene, 'claude ultrareview')) return undefined
  if (launch.checked) {
    checkProvider(launch.session, scene)
    await checkRepository(launch.session, scene)
  }
  return launch.options.has('--fail-on-findings') ? failOnFindings(launch.session) : undefined
}
