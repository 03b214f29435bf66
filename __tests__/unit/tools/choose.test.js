import { join, relative } from 'node:path'
import { choose, chooseHelmAndHelmfile } from '../../../src/tools/choose.ts'
import { folder } from '../../support/bed.js'

/** The versions that `auto` gives in the folder `deploy` of a repository with these files. */
async function versionsFor(files, { env = {}, helm = 'auto', helmfile = 'auto' } = {}) {
  const above = folder({
    '.tool-versions': 'helm 3.1.1\n',
    'repo/deploy/helmfile.yaml': '',
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`repo/${name}`, text])),
  })
  const root = join(above, 'repo')
  const checkout = { root, workingDirectory: join(root, 'deploy') }
  const context = { checkout, env: { PATH: '', ...env }, found: [], log: { info() {} } }
  const chosen = await chooseHelmAndHelmfile(context, helm, helmfile)
  const diff = await choose(context, 'helm-diff', 'auto', { helm: chosen[0].version })
  const notices = context.found.map(({ file, line }) => `${relative(root, file)}:${line}`)
  return [...[...chosen, diff].map(({ version }) => version), ...notices].join(' ')
}
const mise = (version) => `[tools]\nhelm = "${version}"\n`

test.each([
  ['', '4.2.0 1.5.2 3.15.10'],
  ['# helm 3.18.1\nhelm\t3.18.2 3.18.3 # why\n', '3.18.2 1.5.2 3.15.10'],
  ['\uFEFFhelm v3.18.2\r\nhelmfile 1.4.1\r\nhelm 3.18.3\r\n', '3.18.2 1.4.1 3.15.10'],
  ['helm-docs 1.14.2\nhelm-diff 3.14.1\n', '4.2.0 1.5.2 3.14.1'],
  ['helm 3.17.3\n', '3.17.3 1.5.2 3.12.3'],
  ['helmfile 1.1.9\n', '3.19.0 1.1.9 3.15.10'],
  ['helm 3\nhelmfile prefix:1.8\n', '3.19.0 1.8.2 3.15.10'],
  ['helm 3.20\n', '3.20.0 1.5.2 3.15.10 .tool-versions:1'],
  ['helm 3.19.2\nhelmfile 0.171.0\n', '3.19.2 1.5.2 3.15.10 .tool-versions:2'],
  ['helm 4.1.0\nhelmfile 1.1.9\n', '4.1.0 1.5.2 3.15.10 .tool-versions:2'],
  ['helm 2.17.0\nhelmfile 1.2.3\n', '4.2.0 1.5.2 3.15.10 .tool-versions:1 .tool-versions:2'],
  ...['path:./bin', 'ref:main', '3.19.0/../../x', 'system'].map((text) => [
    `\nhelm ${text}\n`,
    '4.2.0 1.5.2 3.15.10 .tool-versions:2',
  ]),
])('.tool-versions %j gives %s', async (text, expected) => {
  expect(await versionsFor({ '.tool-versions': text })).toBe(expected)
})

test.each([
  'tools.helm = "3.18.2"',
  '[tools]\nhelm = ["3.18.2", "4"]',
  '[tools]\n"aqua:helm/helm" = { version = "v3.18.2", postinstall = "false" }',
  "[tools]\n'asdf:Antiarchitect/asdf-helm' = '3.18.2'\n'npm:helm' = '1.0.0'",
  '[env]\nhelm = "1"\n[tools.helm]\nversion = "3.18.2"',
])('mise.toml %j gives helm 3.18.2', async (text) => {
  expect(await versionsFor({ 'mise.toml': text })).toBe('3.18.2 1.5.2 3.15.10')
})

test.each(['3.20', '"{{ env.HELM }}"', '{ path = "/opt/helm" }'])(
  'helm = %s gets a notice on its line',
  async (value) => {
    const text = `[env]\nhelm = "1"\n[tools]\nhelmfile = "1.4.1"\nhelm = ${value}\n`
    expect(await versionsFor({ 'mise.toml': text })).toBe('4.2.0 1.4.1 3.15.10 mise.toml:5')
  },
)

test('each file wins over those before it, tool by tool', async () => {
  const names = `.config/mise/conf.d/a.toml .config/mise/conf.d/b.toml .config/mise/config.toml .config/mise.toml
    .mise/config.toml mise/config.toml mise.toml .mise.toml mise.local.toml mise.ci.toml deploy/mise.toml`
  const files = { '.tool-versions': 'helm 3.18.99\nhelmfile 1.4.1\n' }
  for (const [index, name] of names.split(/\s+/).entries()) {
    files[name] = mise(`3.18.${index}`)
    expect(await versionsFor(files, { env: { MISE_ENV: 'ci' } })).toBe(`3.18.${index} 1.4.1 3.15.10`)
  }
})

test("mise's lock says what a partial version is, unless it is stale", async () => {
  const lock = { 'mise.lock': '[[tools.helm]]\nversion = "3.19.4"\n' }
  for (const version of ['3', '3.19', 'latest'])
    expect(await versionsFor({ ...lock, 'mise.toml': mise(version) })).toMatch(/^3\.19\.4 /)
  expect(await versionsFor({ ...lock, 'mise.toml': mise('4.2') })).toMatch(/^4\.2\.0 /)
})

test('a config that does not parse is refused on its line, unless the inputs name the versions', async () => {
  const files = { 'mise.toml': '[tools]\nhelm = 3.19.0\n' }
  await expect(versionsFor(files)).rejects.toMatchObject({ reason: 'bad-input', place: { line: 2 } })
  expect(await versionsFor(files, { helm: '3.18.2', helmfile: '1.4.1' })).toBe('3.18.2 1.4.1 3.15.10')
})
