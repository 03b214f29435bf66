// Real charts, each assembled and rendered once. The cache has a folder for each chart and version, which
// holds `chart/` and, for each set of values, `<variant>.values.json` and the render `<variant>.yaml`.
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { FAILSAFE_SCHEMA, load, nullCoreTag } from 'js-yaml'
import { run } from '../src/base/process.ts'

export const KUBE_VERSION = '1.34.0'
export const CACHE = process.env.CORPUS_CACHE ?? join(tmpdir(), 'helmfile-gate-corpus')
const MONITORS = ['', '/ServiceMonitor', '/PodMonitor'].map((kind) => `monitoring.coreos.com/v1${kind}`)
const FLAGS = ['-n', 'apps', '--include-crds', '--kube-version', KUBE_VERSION, '-a', MONITORS.join()]

/** Chart.yaml with every scalar as text, and with the dependencies of an old chart's requirements.yaml. */
export function readMetadata(folder) {
  const files = ['Chart.yaml', 'requirements.yaml'].map((name) => join(folder, name)).filter(existsSync)
  const schema = FAILSAFE_SCHEMA.withTags(nullCoreTag)
  return Object.assign({}, ...files.map((file) => load(readFileSync(file, 'utf8'), { schema })))
}

/** Returns the path of the chart's copy in the cache. */
export function cacheChart(folder) {
  const name = [basename(dirname(resolve(folder))), basename(folder), readMetadata(folder).version].join('-')
  const copy = join(CACHE, name, 'chart')
  if (!existsSync(copy)) assemble(folder, copy)
  return copy
}

/** Copies a chart, with its dependencies taken from the folders beside it. One that is not there is dropped. */
function assemble(folder, copy) {
  cpSync(folder, copy, { recursive: true })
  for (const name of ['requirements.yaml', 'requirements.lock', 'Chart.lock'])
    rmSync(join(copy, name), { force: true })
  const metadata = readMetadata(folder)
  const dependencies = (metadata.dependencies || []).flatMap((dependency) => {
    const [sibling, inner] = [join(folder, '..', dependency.name), join(copy, 'charts', dependency.name)]
    if (!existsSync(inner) && existsSync(join(sibling, 'Chart.yaml'))) assemble(sibling, inner)
    // With no repository named, nothing that reads the copy fetches the dependency.
    return existsSync(inner) ? { ...dependency, repository: '', version: readMetadata(inner).version } : []
  })
  writeFileSync(join(copy, 'Chart.yaml'), JSON.stringify({ ...metadata, dependencies, deprecated: false }))
}

/** Returns what helm prints for a cached chart with these values, or undefined when helm refuses. */
export async function renderOnce(copy, variant, values) {
  const stem = join(copy, '..', variant.replace(/\.yaml$/, '').replaceAll('/', '-'))
  if (!existsSync(`${stem}.yaml`) && !existsSync(`${stem}.failed`)) {
    writeFileSync(`${stem}.values.json`, JSON.stringify(values))
    const { code, stdout, stderr } = await run('helm', [
      'template',
      'app',
      copy,
      ...FLAGS,
      '-f',
      `${stem}.values.json`,
    ])
    writeFileSync(code === 0 ? `${stem}.yaml` : `${stem}.failed`, code === 0 ? stdout : stderr)
  }
  return existsSync(`${stem}.yaml`) ? readFileSync(`${stem}.yaml`, 'utf8') : undefined
}
