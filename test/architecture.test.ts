import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { programIdOf } from '@cmddict/core'
import { expect } from 'chai'
import { claude, compiled } from './support/dictionary.ts'
import { ROOT } from './support/product.ts'

const workspaces = ['packages', 'plugins'].flatMap((group) =>
  readdirSync(join(ROOT, group)).map((name) => `${group}/${name}`),
)
const manifestOf = (workspace) => JSON.parse(readFileSync(join(ROOT, workspace, 'package.json'), 'utf8'))

function sourcesOf(workspace) {
  const folder = join(ROOT, workspace, 'src')
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => /\.c?ts$/.test(file))
  return files.map((file) => ({ file: `${workspace}/src/${file}`, text: readFileSync(join(folder, file), 'utf8') }))
}

/** The packages that a workspace's source imports. Node's own count as `node`. */
function importsOf(workspace) {
  const found = sourcesOf(workspace).flatMap(({ text }) => [
    ...text.matchAll(/(?:^(?:import|export|}) [^\n(]*?from |\bimport\(|\brequire\()'([^'.][^']*)'/gm),
  ])
  return [...new Set(found.map(([, id]) => /^(?:@[^/]+\/)?[^/:]+/.exec(id)![0]))]
}

describe('the architecture', () => {
  it('keeps core free of our other packages, oclif and Node', () => {
    expect(importsOf('packages/core')).to.have.members(['ajv', 'semver'])
  })

  for (const workspace of workspaces) {
    it(`${workspace} declares what it imports`, () => {
      const { dependencies, devDependencies } = manifestOf(workspace)
      expect(['node', ...Object.keys({ ...dependencies, ...devDependencies })]).to.include.members(importsOf(workspace))
    })
  }

  for (const plugin of workspaces.filter((one) => one.startsWith('plugins/'))) {
    it(`${plugin} imports only the SDK and the claude package, and no other source names it`, () => {
      expect(['@cmddict/sdk', '@cmddict/claude']).to.include.members(
        importsOf(plugin).filter((id) => id.includes('cmddict')),
      )
      const name = new RegExp(`${manifestOf(plugin).name}(?![\\w-])`)
      const naming = workspaces
        .filter((one) => one !== plugin)
        .flatMap(sourcesOf)
        .filter(({ text }) => name.test(text))
      expect(naming.map(({ file }) => file)).to.eql([])
    })
  }

  it('keeps the flags, releases and errors of Claude Code out of the framework', () => {
    const [theirs, ours] = ['claude', 'cmddict'].map((id) =>
      compiled.entries.filter((entry) => programIdOf(entry) === id),
    )
    const namesIn = (entries) =>
      entries.flatMap(({ kind, names }) => (kind === 'flag' ? names.map(({ name }) => name) : []))
    // Flags of one word, such as --global, are also those of npm and of the shells.
    const flags = namesIn(theirs).filter((name) => /^--.+[-A-Z]/.test(name) && !namesIn(ours).includes(name))
    const errors = theirs.flatMap((entry) =>
      Object.values(entry.errors ?? {}).flatMap(({ prints }) => prints.map(({ text }) => text)),
    )
    const facts = [...flags, ...claude.releases.map(({ version }) => version), ...errors]
    const sources = ['core', 'compiler', 'render', 'site', 'sdk', 'cli'].flatMap((name) =>
      sourcesOf(`packages/${name}`),
    )
    expect(
      sources.flatMap(({ file, text }) =>
        facts.filter((fact) => text.includes(fact)).map((fact) => `${file}: ${fact}`),
      ),
    ).to.eql([])
  })
})
