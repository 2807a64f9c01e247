// Drives the site that the built product writes, in Chromium, served under a sub-path.
import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { extname, join, posix } from 'node:path'
import { pathToFileURL } from 'node:url'
import { onPath } from '@cmddict/sdk/executable'
import axe from 'axe-core'
import { expect } from 'chai'
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright-core'
import { user } from '../support/product.ts'

const BASE = '/some/base/'
const SCHEMA = 'entry/flag.claude.json-schema.html'
const AGENTS = 'entry/command.claude.agents.html'
const TOOLS = ['index.html', 'matrix.html', 'history.html', 'compare.html', 'playground.html']
const TYPES = { '.html': 'text/html', '.css': 'text/css', '.js': 'text/javascript', '.svg': 'image/svg+xml' }
const PHONE = { viewport: { width: 360, height: 740 } }

describe('the site in Chromium', function () {
  this.timeout(600_000)
  const me = user()
  const folder = join(me.cwd, 'site')
  const files = new Map<string, string>()
  const server = createServer(({ url }, response) => {
    const path = new URL(url!, base).pathname.slice(BASE.length)
    const found = url!.startsWith(BASE) && files.has(path)
    response.writeHead(found ? 200 : 404, { 'content-type': TYPES[extname(path)] ?? 'text/plain' }).end(files.get(path))
  })
  let base: string
  let browser: Browser
  let faults: string[]

  async function open(path: string, options: BrowserContextOptions = {}, site = base) {
    const page = await browser.newPage(options)
    page.setDefaultTimeout(120_000)
    page.on('pageerror', ({ message }) => faults.push(message))
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()))
    page.on('request', (request) => request.url().startsWith(site) || faults.push(`outside request: ${request.url()}`))
    await page.goto(site + path)
    return page
  }
  const shown = (page: Page, selector: string) => page.locator(selector).first().innerText()
  const presence = (page: Page, term: string) =>
    page.locator(`#flags li:has(> .label .term:text-is("${term}"))`).getAttribute('data-presence')

  before(async () => {
    expect(me.run(['plugins', 'new', 'hello'])).to.include({ exit: 0 })
    expect(me.run(['plugins', 'link', 'hello'])).to.include({ exit: 0 })
    expect(me.run(['docs', '--format', 'html', '--out', 'site'])).to.include({ exit: 0 })
    for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
      if (extname(path) in TYPES) files.set(path, readFileSync(join(folder, path), 'utf8'))
    }
    await once(server.listen(0, '127.0.0.1'), 'listening')
    base = `http://127.0.0.1:${(server.address() as AddressInfo).port}${BASE}`
    const [executablePath] = ['chromium', 'chromium-browser'].flatMap((name) => [...onPath(name, process.env)])
    if (!executablePath) throw new Error('These tests need chromium on PATH.')
    browser = await chromium.launch({ executablePath })
  })
  beforeEach(() => void (faults = []))
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()))
    expect(faults).to.eql([])
  })
  after(async () => {
    server.close()
    await browser?.close()
  })

  it('has no broken link or anchor', () => {
    const broken = [...files]
      .filter(([path]) => path.endsWith('.html'))
      .flatMap(([path, text]) =>
        [...text.matchAll(/ (?:href|src)="(?!https?:)([^"#]*)(?:#(?!line=)([^"]*))?/g)]
          .filter(
            ([, to, id]) =>
              !files.get(to ? posix.join(posix.dirname(path), to) : path)?.includes(id ? ` id="${id}"` : ''),
          )
          .map(([link]) => path + link),
      )
    expect(files.size).to.be.above(1000)
    expect(broken).to.eql([])
  })

  it("keeps an entry's page under 100 kB, with all that it loads", () => {
    const page = files.get(SCHEMA)!
    const loaded = [...page.matchAll(/"\.\.\/(assets\/[^"]+)"/g)].map(([, path]) => files.get(path))
    expect(loaded).to.have.length.above(2)
    expect(Buffer.byteLength(page + loaded.join(''))).to.be.below(100_000)
  })

  it('searches in English by keyboard, and loads the dictionary only then', async () => {
    const page = await open(`${AGENTS}?release=2.1.169`)
    expect(await page.evaluate('typeof cmddictEntries')).to.equal('undefined')
    await page.keyboard.press('/')
    await page.keyboard.type('json schema')
    await page.locator('#results a').first().waitFor()
    await page.keyboard.press('ArrowDown')
    await page.keyboard.press('Enter')
    await page.waitForURL(`${base}${SCHEMA}?release=2.1.169`)
  })

  it("searches in Chinese, and finds a plugin's entries", async () => {
    const page = await open('zh/index.html')
    await page.fill('#search', '结构化输出')
    await page.locator('#results a', { hasText: '--json-schema' }).waitFor()
    await page.fill('#search', 'qqqzzz')
    expect(await shown(page, '#results')).to.include('没有')
    await page.fill('#search', 'hello --times')
    await page.keyboard.press('Enter')
    await page.waitForURL(`${base}zh/entry/flag.hello.times.html`)
    await page.selectOption('#release', '1.0.0')
    expect(await shown(page, 'main')).to.include('需要 hello 1.1.0')
  })

  it('regates a page, and keeps the release through a reload, a link and the language switch', async () => {
    const page = await open(AGENTS)
    await page.selectOption('#release', '2.1.168')
    expect([await presence(page, '--json'), await presence(page, '--all')]).to.eql(['present', 'absent'])
    await page.reload()
    await page.click('#language')
    await page.waitForURL(`${base}zh/${AGENTS}?release=2.1.168`)
    await page.click('#flags a:has-text("--all")')
    expect(await shown(page, '.notice:visible')).to.include('需要 Claude Code 2.1.169')
    await page.locator('.ruler input').press('ArrowRight')
    expect(page.url()).to.match(/\?release=2\.1\.169$/)
    expect(await page.locator('.notice:visible').count()).to.equal(0)
  })

  it('picks the release that is clicked on the strip', async () => {
    const page = await open(SCHEMA)
    await page.click('.ruler input', { position: { x: 1, y: 10 } })
    expect(page.url()).to.equal(`${base}${SCHEMA}?release=0.2.9`)
    expect(await shown(page, '.notice:visible')).to.include('needs Claude Code 2.0.45')
  })

  it('says so when the URL names no known release', async () => {
    const page = await open(`${SCHEMA}?release=<b>x`)
    expect(await shown(page, '#problem')).to.include('“<b>x” is not a release')
    await page.goto(`${base}${SCHEMA}?release=v99.0.0`)
    expect(await shown(page, '#problem')).to.include(`shows ${await page.inputValue('#release')}`)
  })

  it('filters the matrix', async () => {
    const page = await open('matrix.html?release=2.1.226')
    const names = () => page.locator('.member:visible th').allInnerTexts()
    await page.fill('#filter', 'ultrareview --')
    expect(await names()).to.include.members(['--post', '--timeout'])
    await page.check('#only')
    expect(await names())
      .to.include('--timeout')
      .and.not.include('--post')
  })

  it('compares two releases, in both directions', async () => {
    const page = await open('compare.html?from=2.1.168&to=2.1.169')
    expect(await shown(page, '#added'))
      .to.include('claude agents --all')
      .and.include('state')
    await page.click('#swap')
    expect(page.url()).to.include('from=2.1.169&to=2.1.168')
    expect(await shown(page, '#breaking')).to.include('claude agents --all')
  })

  it('gives the verdict of `check` in the playground, and explains each word', async () => {
    const args = ['-p', '<img src=x>', '--json-schema', '{"type":"objekt"}']
    const page = await open('playground.html')
    await page.fill('#line', `claude ${args.map((word) => `'${word}'`).join(' ')}`)
    await page.waitForURL(/#line=.*objekt/)
    const verdicts: string[] = []
    for (const release of ['2.0.44', '2.1.204', '2.1.205']) {
      await page.selectOption('#release', release)
      verdicts.push((await page.textContent('#verdict strong'))!)
      expect(me.run(['check', '--json', '--target', release, '--', 'claude', ...args]).json.verdict).to.equal(
        verdicts.at(-1),
      )
    }
    expect(verdicts).to.eql(['rejected', 'misread', 'rejected'])
    await page.reload()
    expect(await page.locator('.words em').allInnerTexts()).to.eql(['program', 'flag', 'argument', 'flag', 'value'])
    expect(await shown(page, '.diagnostic'))
      .to.include('<img src=x>')
      .and.include('not a valid JSON Schema')
  })

  it('keeps the chosen theme', async () => {
    const page = await open(SCHEMA, { colorScheme: 'light' })
    const paper = () => page.evaluate('getComputedStyle(document.body).backgroundColor')
    const light = await paper()
    await page.click('#theme')
    await page.reload()
    expect(await paper()).to.not.equal(light)
  })

  it('works when opened from disk', async () => {
    const page = await open(`${SCHEMA}?release=2.0.44`, {}, `${pathToFileURL(folder).href}/`)
    await page.click('.try')
    await page.locator('.verdict.rejected', { hasText: '2.0.44' }).waitFor()
    await page.fill('#search', 'ultrareview')
    await page.locator('#results a').first().waitFor()
  })

  it('is readable without JavaScript, with no dead control', async () => {
    const page = await open(SCHEMA, { javaScriptEnabled: false })
    expect(await shown(page, '#history'))
      .to.include('2.0.45')
      .and.include('2.1.205')
    expect(await page.locator(':is(input, select, button):visible').count()).to.equal(0)
    for (const path of TOOLS) {
      await page.goto(base + path)
      expect(await page.locator('main .term:visible').count(), path).to.be.above(1)
    }
  })

  for (const [name, language, options] of [
    ['in English, light, on a desktop', '', { colorScheme: 'light' }],
    ['in Chinese, dark, on a phone', 'zh/', { colorScheme: 'dark', ...PHONE }],
  ] as const) {
    for (const path of [SCHEMA, AGENTS, ...TOOLS]) {
      it(`${path} fits and has no serious axe finding ${name}`, async () => {
        const page = await open(`${language}${path}?release=2.1.168`, options)
        expect(await page.evaluate('document.documentElement.scrollWidth - innerWidth')).to.be.at.most(0)
        if (path === SCHEMA) {
          await page.fill('#search', 'agents')
          await page.locator('#results a').first().waitFor()
        }
        await page.evaluate(axe.source)
        const { violations } = await page.evaluate<axe.AxeResults>(
          `axe.run({ resultTypes: ['violations'], preload: false })`,
        )
        const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
        expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`)).to.eql([])
      })
    }
  }
})
