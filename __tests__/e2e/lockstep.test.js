import { existsSync, readFileSync, symlinkSync } from 'node:fs'
import { join, relative } from 'node:path'
import * as fc from 'fast-check'
import semver from 'semver'
import { parseManifests } from '../../src/base/manifest.ts'
import { checkLockstep } from '../../src/checks/lockstep/check.ts'
import { isOlder } from '../../src/checks/lockstep/compare.ts'
import { readConfig } from '../../src/settings/config.ts'
import { folder, write } from '../support/bed.js'
import { contextFor } from '../support/context.js'
import { serve } from '../support/server.js'

const WEB = { pin: 'web' }

/** Checks one contract, which stands on line 2 of the config. `web` is pinned to `versions`. */
async function check(contract, files = {}, more = {}) {
  const { root = folder(), versions = ['1.2.0'], mode = 'render', timeout = 60, secret, signal } = more
  const retries = `retries: { attempts: 2, delay: 0, timeout: ${timeout} }`
  write(root, { ...files, '.helmfile-gate.yaml': `lockstep:\n  - ${JSON.stringify(contract)}\n${retries}` })
  const context = contextFor({ root, options: { mode }, signal })
  if (secret) context.secrets.add(secret)
  const pinned = versions.map((version, n) => ({ version, place: { file: join(root, 'pins'), line: n + 1 } }))
  const pins = { names: ['web'], complete: true, versions: (name) => (name === 'web' ? pinned : []) }
  const config = readConfig(context.options, root)
  const { found: findings, unchecked } = await checkLockstep(
    { ...context, config },
    { ...pins, ...more.pins },
  )
  return {
    findings,
    unchecked: unchecked.map(({ cause }) => cause),
    spots: findings.map(({ rule, file, line }) =>
      rule === 'lockstep-stale' ? `stale:${line}` : `${relative(root, file)}:${line}`,
    ),
    text: findings.map(({ message }) => message).join('\n'),
    log: context.log.lines.join('\n'),
  }
}

function expectStale({ spots, text }, message) {
  expect(spots).toEqual(['stale:2'])
  expect(text).toContain(message)
}

describe('the format', () => {
  test.each([
    [{ value: WEB }, 'exactly one of equals, atLeast, in.'],
    [{ value: WEB, equals: WEB, in: WEB }, 'not equals and in'],
    [{ value: WEB, atleast: WEB }, /^[^\n]*Did you mean "atLeast"\?$/],
    [{ value: { fiel: 'a' }, equals: WEB }, /unknown key "fiel"/],
    [{ value: { pin: 'a', file: 'a' }, equals: WEB }, 'not pin and file'],
    [{ value: { file: 'a', regex: '(' }, equals: WEB }, 'Invalid regular expression'],
    [{ value: { file: 'a', path: 'a[' }, equals: WEB }, 'cannot read the path'],
    [{ value: { file: '**/a' }, equals: WEB }, '** is not supported'],
    [{ value: { file: '{version}' }, equals: WEB }, '{version} needs "of"'],
    [{ value: { file: 'a', of: 'web' }, equals: WEB }, '"of" does nothing'],
    [{ value: { file: 'a', values: {} }, equals: WEB }, 'values goes only with render'],
    [{ value: { pin: 'a', path: 'a' }, equals: WEB }, 'a pin has no path'],
    [{ value: { url: 'file:///a' }, equals: WEB }, 'http or https'],
    [{ value: { command: 'echo 1' }, equals: WEB }, 'a list of the program'],
    [{ value: { command: [] }, equals: WEB }, 'expected a program'],
    [{ value: { command: ['echo', 1.1] }, equals: WEB }, 'put it in quotes'],
    [{ value: WEB, equals: WEB, ignore: 'a.**.b' }, '** only at its start'],
    [{ value: WEB, atLeast: WEB, ignore: 'a' }, 'ignore does not go with atLeast'],
  ])('refuses %j', async (contract, message) => {
    await expect(check(contract)).rejects.toThrow(message)
  })
})

describe('where a mismatch lands', () => {
  test.each([
    ['every match', { regex: 'web (\\S+)' }, 'web 1.1.0\nweb v1.2.0\nweb 1.3.0', [1, 3]],
    ['CRLF and a byte order mark', { regex: '^web (.+)$' }, '\uFEFFweb 1.2.0\r\n\r\nweb 1.3.0\r\n', [3]],
    ['the group, not the match', { regex: 'web:\\s+tag: (.+)' }, 'web:\n  tag: 1.1.0', [2]],
    ['the group that matched', { regex: 'a=(.+)|b=(.+)' }, 'a=1.2.0\nb=2', [2]],
    ['a whole file', {}, '1.2.0\n', []],
    ['JSON', { path: 'tags[*]' }, '{"tags": [\n\t"1.2.0",\n\t"2"\n]}', [3]],
    [
      'a later document',
      { path: '[kind=B].tag' },
      '---\n# none\n---\nkind: A\n---\n---\nkind: B\ntag: x',
      [8],
    ],
    ['an anchor', { path: 'b.tag' }, 'a: &a\n  tag: x\nb:\n  <<: *a', [2]],
    ['a literal block', { path: 'run', regex: 'v=(.+)' }, 'a: 1\nrun: |\n  v=1.2.0\n\n  v=2\n', [5]],
    ['a string of YAML', { path: 'data.tag' }, 'a: 1\ndata: |\n  b: 1\n  tag: x\n', [2]],
  ])('%s', async (_, narrowing, content, lines) => {
    const { spots } = await check({ value: { file: 'f', ...narrowing }, equals: WEB }, { f: content })
    expect(spots).toEqual(lines.map((line) => `f:${line}`))
  })

  test('on the pin, on the other side, or else on the contract', async () => {
    const [file, echo] = [{ file: 'f' }, (text) => ({ command: ['echo', text] })]
    const pinned = await check({ value: WEB, equals: file, reason: 'Bump f.' }, { f: '2' })
    expect(pinned.spots).toEqual(['pins:1'])
    expect(pinned.findings[0]).toMatchObject({ severity: 'error', release: 'web' })
    expect(pinned.text).toBe('Found "1.2.0" in the pin of web, but "2" in f:1. Bump f.')
    expect((await check({ value: echo('1'), equals: file }, { f: '2' })).spots).toEqual(['f:1'])
    expect((await check({ value: echo('1'), equals: echo('2') })).spots).toEqual(['.helmfile-gate.yaml:2'])
  })
})

describe('versions', () => {
  test('a number is read as it is written', async () => {
    const contract = { value: { file: 'f', path: 'v' }, equals: { pin: 'web', regex: '^\\d+\\.\\d+' } }
    expect((await check(contract, { f: 'v: 1.10' }, { versions: ['1.10.3'] })).spots).toEqual([])
    expect((await check(contract, { f: 'v: 1.10' }, { versions: ['1.1.3'] })).spots).toEqual(['f:1'])
  })

  test('with several pins, equals and of hold for each, and in for any', async () => {
    const files = { f: '1.2.0', '1.2.0.txt': '1.2.0', '1.3.0.txt': '1.3.0' }
    const spots = async (relation) =>
      (await check({ value: { file: 'f' }, ...relation }, files, { versions: ['1.2.0', 'v1.3.0'] })).spots
    expect(await spots({ equals: WEB })).toEqual(['f:1'])
    expect(await spots({ atLeast: WEB })).toEqual(['f:1'])
    expect(await spots({ in: WEB })).toEqual([])
    expect(await spots({ in: { file: '{version}.txt', of: 'web' } })).toEqual(['f:1'])
  })

  test('their order is that of semver, and goes on where semver ends', async () => {
    const part = fc.nat(11)
    const stage = fc.constantFrom('', '-alpha', '-alpha.1', '-beta.2', '-beta.11', '-rc.1', '+build')
    const version = fc.tuple(fc.nat(1), fc.nat(1), part, stage).map(([a, b, c, d]) => `${a}.${b}.${c}${d}`)
    const agrees = (a, b) => isOlder(a, b) === semver.lt(a, b)
    await fc.assert(fc.property(version, version, agrees), { seed: 1, numRuns: 2000 })
    expect([isOlder('1.2', 'v1.2.0'), isOlder('25.05', '25.11'), isOlder('1.2.3.4', '1.2.3.10')]).toEqual([
      false,
      true,
      true,
    ])
  })
})

describe('maps and lists', () => {
  const compare = (a, b, ignore) =>
    check({ value: { file: 'a', path: 'spec' }, equals: { file: 'b', path: 'spec' }, ignore }, { a, b })

  test.each([
    ['{x: 1, y: 2}', '{y: 2, x: 1}', undefined, /^$/],
    ['{x: 1, y: 2, z: 3}', '{x: 2}', undefined, /^At x, found 1 in a, but 2 in b:1. They differ at 2 more/],
    ['{x: 1}', '{x: "1"}', undefined, /^At x, found 1 in a, but "1"/],
    ['{x: 1}', '{x: 1, y: {}}', undefined, /^At y, found nothing in a, but a map/],
    ['{x: null}', '{}', undefined, /^At x, found null in a, but nothing/],
    ['[1, 2]', '[1, 2, 3]', undefined, /^At \[2\], found nothing in a, but 3/],
    ['{x: {y: 1}}', '{}', '**.y', /^$/],
    ['{x: {y: 1, z: 1}}', '{}', '**.y', /^At x, found a map/],
    ['{x: {y: 1}, y: 1}', '{x: {y: 2}}', 'y', /^At x.y, /],
    ['[{n: a}, {n: b}]', '[{n: b}]', '[n=a]', /^$/],
    ['[{n: a}, {n: b}]', '[{n: c}]', '[n=a]', /^At \[1\].n, found "b" in a, but "c"/],
    ['{x: "y: 1"}', '{x: "z: 1"}', 'x.y', /^At x, .*\nThe path x.y under ignore matches nothing/],
  ])('%s against %s, ignoring %s', async (a, b, ignore, message) => {
    expect((await compare(`spec: ${a}`, `spec: ${b}`, ignore)).text).toMatch(message)
  })

  test('a missing key is reported on its parent', async () => {
    expect((await compare('spec:\n  x:\n    y: 1', 'spec: {x: {y: 1, z: 1}}')).spots).toEqual(['a:2'])
  })
})

describe('a stale contract', () => {
  const bomb = [...'abcdefghi'].map(
    (key, n, keys) => `${key}: &${key} [${`${n ? `*${keys[n - 1]}` : 1}, `.repeat(9)}]`,
  )

  test.each([
    ['a missing file', { file: 'g' }, '', 'There is no file g'],
    ['a regex', { file: 'f', regex: 'x*' }, 'abc', 'The regex /x*/ matches nothing in f.'],
    ['a path', { file: 'f', path: 'b' }, 'a: 1', 'The path b matches nothing in f.'],
    ['a regex on a map', { file: 'f', path: 'a', regex: '.' }, 'a: {}', 'regex needs text'],
    ['bad YAML', { file: 'f', path: 'a' }, 'a: 1\n b: {{ x', 'in f line 2 is not valid'],
    ['an alias bomb', { file: 'f', path: 'i' }, bomb.join('\n'), 'aliases expand'],
    [
      'deep nesting',
      { file: 'f', path: 'a' },
      `a: ${'['.repeat(1e5)}${']'.repeat(1e5)}`,
      'A path needs YAML',
    ],
    ['a misspelt pin', { pin: 'webb' }, '', 'is named "webb". Did you mean "web"?'],
    ['a misspelt render', { render: 'webb' }, '', 'is named "webb"'],
    ['a large file', { file: 'f' }, 'x'.repeat(8 * 2 ** 20 + 1), 'limit of 8 MiB'],
    ['too many matches', { file: 'f', regex: 'x' }, 'x'.repeat(1e6), 'limit of 1000'],
    ['endless backtracking', { file: 'f', regex: '(a+)+$' }, `${'a'.repeat(60)}!`, 'the limit is 2 s'],
    ['a missing program', { command: ['./none'] }, '', 'could not be started'],
  ])('%s', async (_, value, content, message) => {
    expectStale(await check({ value, equals: WEB }, { f: content }), message)
  })

  test('each item of a list must match, but not each file of a glob', async () => {
    const value = { file: ['docs/*.md', 'g'], regex: 'web (\\S+)' }
    const files = { 'docs/a.md': 'none', 'docs/b.md': 'web 1.0.0', g: 'none' }
    const { spots, text } = await check({ value, equals: WEB }, files)
    expect(spots).toEqual(['docs/b.md:1', 'stale:2'])
    expect(text).toContain('matches nothing in g.')
  })

  test('a pin that is no single version', async () => {
    const contract = { value: WEB, equals: { file: '{version}', of: 'web' } }
    for (const range of ['~1.2', '1.x'])
      expectStale(await check(contract, {}, { versions: [range] }), `pinned to "${range}"`)
    expectStale(await check(contract, {}, { versions: [] }), 'web is not pinned')
    expectStale(await check({ value: WEB, atLeast: WEB }, {}, { versions: ['latest'] }), 'found "latest"')
  })

  test('a render that fails', async () => {
    const pins = { render: () => Promise.reject(new Error('nil pointer')) }
    expectStale(await check({ value: WEB, in: { render: 'web' } }, {}, { pins }), 'nil pointer')
  })

  test('a name that a selector may have left out is not stale', async () => {
    const { spots, unchecked } = await check(
      { value: { pin: 'db' }, in: WEB },
      {},
      { pins: { complete: false } },
    )
    expect(spots).toEqual([])
    expect(unchecked).toEqual([expect.stringContaining('db is not among the releases of this run')])
  })
})

describe('commands and addresses', () => {
  test('a command has no shell and no input, and runs once', async () => {
    const root = folder()
    const side = { command: ['./run', '$HOME; x'] }
    const run = '#!/bin/sh\ncat\necho "$1" >> calls\necho 1.2.0 >&2'
    expect((await check({ value: side, equals: side }, { run }, { root })).spots).toEqual([])
    expect(readFileSync(join(root, 'calls'), 'utf8')).toBe('$HOME; x\n')
  })

  test.each(['offline', 'resolve'])('mode %s runs no command', async (mode) => {
    const root = folder()
    const { spots, unchecked } = await check(
      { value: WEB, in: { command: ['touch', 'ran'] } },
      {},
      { root, mode },
    )
    expect([spots, existsSync(join(root, 'ran'))]).toEqual([[], false])
    expect(unchecked).toEqual([
      `The lockstep contract at .helmfile-gate.yaml:2: mode ${mode} runs no command.`,
    ])
  })

  test('a command that fails or hangs is stale, whatever it printed', async () => {
    const contract = { value: WEB, equals: { command: ['./run'] } }
    const failed = await check(contract, { run: '#!/bin/sh\necho 1.2.0\nexit 3' })
    expectStale(failed, 'exited with 3')
    expect(failed.log).toBe('./run:\n1.2.0')
    expectStale(
      await check(contract, { run: '#!/bin/sh\nsleep 600' }, { timeout: 0.2 }),
      'did not end within',
    )
  })

  test('a cancelled run is not a finding', async () => {
    const signal = AbortSignal.abort(new Error('stop'))
    await expect(check({ value: WEB, in: { command: ['true'] } }, {}, { signal })).rejects.toThrow('stop')
  })

  test('an address is skipped offline, tried again in an outage, and stale when gone', async () => {
    const site = await serve({ v: '1.2.0' })
    const contract = (path) => ({ value: WEB, equals: { url: `${site.url}/${path}` } })
    expect((await check(contract('v'), {}, { mode: 'offline' })).unchecked).toHaveLength(1)
    expect(site.requests).toEqual([])
    site.fault = (_, response) => site.requests.length === 1 && Boolean(response.writeHead(503).end())
    expect(await check(contract('v'), {}, { mode: 'resolve' })).toMatchObject({ spots: [], unchecked: [] })
    expectStale(await check(contract('gone?token=abc')), '/gone: HTTP 404')
  })
})

describe('what a finding does not show', () => {
  const PRIVATE = 'not-for-the-summary'

  test('a file outside the repository, or in .git', async () => {
    const above = folder({ outside: PRIVATE, 'repo/.git/config': PRIVATE })
    const root = join(above, 'repo')
    symlinkSync(join(above, 'outside'), join(root, 'link'))
    symlinkSync(above, join(root, 'up'))
    for (const file of ['../outside', join(above, 'outside'), 'link', 'up/out*', '.git/config', '*/config']) {
      const result = await check({ value: { file }, equals: WEB }, {}, { root })
      expectStale(result, 'a contract may not read')
      expect(result.text).not.toContain(PRIVATE)
    }
  })

  test('anything but a version from a command, an address or a Secret', async () => {
    const content = `kind: Secret\ndata: {${PRIVATE}: ${PRIVATE}}\n`
    const site = await serve({ text: content })
    const pins = { render: async () => parseManifests(content) }
    const command = ['cat', join(folder({ outside: content }), 'outside')]
    for (const source of [{ command }, { url: `${site.url}/text` }, { render: 'web' }])
      for (const [relation, path] of [['equals', 'data'], ['equals', 'data.*'], ['in'], ['atLeast']]) {
        const contract = { value: { ...source, path }, [relation]: { file: 'f', path: 'data' } }
        const { findings, text } = await check(contract, { f: 'data: {}' }, { pins })
        expect(findings).toHaveLength(1)
        expect(text).not.toContain(PRIVATE)
      }
  })

  test('a known secret, even where a long value is cut', async () => {
    const f = `${'x'.repeat(110)}${PRIVATE}${'y'.repeat(100)}`
    const { text } = await check({ value: { file: 'f' }, equals: WEB }, { f }, { secret: PRIVATE })
    expect(text).toContain('x***yyyyyyy…"')
  })
})
