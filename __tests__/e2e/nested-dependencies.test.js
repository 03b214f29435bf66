// The dependencies of a local chart's subcharts, which helm alone leaves out without a word.
import { execFileSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { stringify } from 'yaml'
import { runAction } from '../support/action.js'
import { folder, HELMS, write } from '../support/bed.js'
import { chartAt, packChart, serveCharts } from '../support/charts.js'
import { repository } from '../support/git.js'

const TEMPLATE = `apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Chart.Name }}-{{ .Chart.Version }}
`
const spec = (name, dependencies, version = '1.0.0') => ({
  name,
  version,
  dependencies,
  files: { 'templates/configmap.yaml': TEMPLATE },
})
const chart = (path, ...dependencies) =>
  chartAt(path, spec(path.split('/').at(-1), dependencies.length > 0 ? dependencies : undefined))
const at = (path, more) => ({
  name: path.split('/').at(-1),
  version: '1.0.0',
  repository: `file://${path}`,
  ...more,
})

let site
beforeAll(async () => {
  site = await serveCharts([spec('db')])
})
const db = (more) => ({ name: 'db', version: '1.0.0', repository: site.url, ...more })

/** The objects of a new release of ./app, and the errors as `rule file:line message`. */
async function validate(files, release, helm) {
  const dir = repository({
    'helmfile.yaml': stringify({ releases: [{ name: 'old', chart: './old' }] }),
    ...chart('old'),
  })
  const releases = [
    { name: 'old', chart: './old' },
    { name: 'app', chart: './app', ...release },
  ]
  write(dir, { ...files, 'helmfile.yaml': stringify({ releases }) })
  const before = readdirSync(join(dir, 'app'), { recursive: true })
  const { code, report, places } = await runAction(dir, { 'base-ref': 'HEAD' }, { helm })
  expect(readdirSync(join(dir, 'app'), { recursive: true })).toEqual(before)
  const { change } = report.releases.find(({ name }) => name === 'app')
  return {
    code,
    objects: change?.objects.map(({ name }) => name).sort(),
    errors: report.findings.flatMap(({ severity, message }, index) =>
      severity === 'error' ? `${places[index]} ${message}` : [],
    ),
  }
}
const named = (...names) => ({ code: 0, objects: names.map((name) => `${name}-1.0.0`).sort(), errors: [] })

test.each(HELMS)(
  'helm $major gets what it would get if each chart were built, the innermost first',
  async (helm) => {
    const files = {
      ...chart('app', at('../mid')),
      ...chart('app/charts/unpacked', at('../../../side')),
      ...chart('mid', at('../inner'), at('../side', { alias: 'absent', condition: 'absent.enabled' })),
      ...chart('inner', at('../leaf', { alias: 'left' }), at('../leaf', { alias: 'right' }), db()),
      ...chart('leaf'),
      ...chart('side'),
    }
    const expected = named('app', 'unpacked', 'side', 'mid', 'inner', 'left', 'right', 'db')
    expect(await validate(files, { values: [{ mid: { absent: { enabled: false } } }] }, helm)).toEqual(
      expected,
    )

    const dir = folder({ ...files, 'inner/charts/db-1.0.0.tgz': packChart(spec('db')) })
    const run = (...args) => execFileSync(helm.path, args, { cwd: dir, env: { HOME: dir }, encoding: 'utf8' })
    for (const [inner, outer] of [
      ['leaf', 'inner'],
      ['inner', 'mid'],
      ['side', 'mid'],
      ['side', 'app/charts/unpacked'],
      ['mid', 'app'],
    ])
      run('package', inner, `--destination=${outer}/charts`)
    const rendered = run('template', 'app', './app', '--set=mid.absent.enabled=false')
    expect(rendered.match(/(?<=name: ).*/g).sort()).toEqual(expected.objects)
  },
)

test('an unpacked subchart is built when the chart itself names no dependency', async () => {
  expect(await validate({ ...chart('app'), ...chart('app/charts/sub', db()) })).toEqual(
    named('app', 'sub', 'db'),
  )
})

test('a chart that helmfile patches has its inner dependencies too', async () => {
  const files = { ...chart('app', at('../mid')), ...chart('mid', at('../leaf')), ...chart('leaf') }
  const patch = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'app-1.0.0' }, data: { a: 'b' } }
  expect(await validate(files, { strategicMergePatches: [patch] })).toEqual(named('app', 'mid', 'leaf'))
})

test('what a subchart holds is kept, unless it is of another version or lacks something itself', async () => {
  const files = {
    ...chart('app', at('../mid')),
    ...chart('mid', db({ name: 'kept', repository: '@gone' }), db(), at('../inner')),
    'mid/charts/kept-1.0.0.tgz': packChart(spec('kept')),
    'mid/charts/db-0.9.0.tgz': packChart(spec('db', undefined, '0.9.0')),
    'mid/charts/inner-1.0.0.tgz': packChart(spec('inner', [at('../leaf')])),
    ...chart('inner', at('../leaf')),
    ...chart('leaf'),
  }
  expect(await validate(files)).toEqual(named('app', 'mid', 'kept', 'db', 'inner', 'leaf'))
})

test('each inner dependency that cannot be had is named on its line', async () => {
  const nowhere = { name: 'nowhere', version: '1.0.0' }
  const { code, errors } = await validate({
    ...chart('app', at('../mid')),
    ...chart(
      'mid',
      at('../none'),
      db({ version: '9.0.0' }),
      db({ repository: '@gone' }),
      at('../app'),
      nowhere,
    ),
  })
  expect(code).toBe(1)
  expect(errors.sort()).toEqual(
    [
      /^pin-not-found mid\/Chart.yaml:17 The dependency nowhere of mid names no repository/,
      /^pin-not-found mid\/Chart.yaml:7 The dependency none names a folder that holds no chart/,
      /^pin-not-found mid\/Chart.yaml:9 db has no version 9.0.0/,
      /^render-failed mid\/Chart.yaml:16 The dependencies form a cycle: app -> mid -> app/,
      /^repo-unknown mid\/Chart.yaml:13 /,
    ].map((pattern) => expect.stringMatching(pattern)),
  )
})

test.each([
  [
    'dependencies are skipped',
    () => ({ ...chart('app', at('../mid')), 'app/charts/mid-1.0.0.tgz': packChart(spec('mid', [db()])) }),
    { skipDeps: true },
    /the subchart mid lacks its dependency db/,
  ],
  [
    '.helmignore names the archive',
    () => ({ ...chart('app'), 'app/.helmignore': '*.tgz', ...chart('app/charts/sub', db()) }),
    {},
    /\.helmignore names charts\/sub\/charts\/db-1.0.0.tgz/,
  ],
  [
    'the lock cannot be read',
    () => ({ ...chart('app', db()), 'app/Chart.lock': 'dependencies: [' }),
    {},
    /^lock-stale app\/Chart.lock:1 Chart.lock is not valid YAML/,
  ],
])('the run fails when %s', async (_, files, release, message) => {
  const { code, errors } = await validate(files(), release)
  expect([code, errors[0]]).toEqual([1, expect.stringMatching(message)])
})
