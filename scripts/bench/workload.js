// Four loopback repositories with indexes the size of well-known public ones, and stacks of their charts.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stringify } from 'yaml'
import { bin, folder } from '../../__tests__/support/bed.js'
import { packChart } from '../../__tests__/support/charts.js'
import { serve } from '../../__tests__/support/server.js'
import { readChart } from '../../src/helm/chart.ts'
import { SCALE } from './measure.js'

const INDEX_MEGABYTES = [22, 6.5, 0.5, 0.1].map((megabytes) => megabytes * SCALE)
const CHARTS_IN_EACH = Math.ceil(100 * SCALE)
const sha256 = (data) => createHash('sha256').update(data).digest('hex')

const CONFIG = `conflicts:
  - values: { replicaCount: 0, autoscaling.enabled: true }
lockstep:
  - value: { file: NOTES.md, regex: 'app-0 is at ([\\d.]+)' }
    equals: { pin: app-0 }
`

/** What `helm create` writes: a Deployment, a Service, a ServiceAccount and their helpers. */
function starterFiles() {
  const dir = folder()
  execFileSync(bin('helm'), ['create', 'app'], { cwd: dir })
  const files = readChart(join(dir, 'app'))
  files.delete('Chart.yaml')
  return { ...Object.fromEntries(files), 'templates/configmap.yaml': null }
}

/** 4 MB of CRDs, as a monitoring stack has. */
function crdFiles() {
  const field = (index) => [
    `field${index}`,
    { type: 'string', description: 'What this field is for, at some length. '.repeat(6) },
  ]
  const properties = Object.fromEntries(Array.from({ length: 1200 }, (_, index) => field(index)))
  const crd = (index) => ({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `kind${index}s.example.com` },
    spec: {
      ...{
        group: 'example.com',
        scope: 'Namespaced',
        names: { kind: `Kind${index}`, plural: `kind${index}s` },
      },
      versions: [
        {
          name: 'v1',
          served: true,
          storage: true,
          schema: { openAPIV3Schema: { type: 'object', properties } },
        },
      ],
    },
  })
  return Object.fromEntries(
    Array.from({ length: 10 }, (_, index) => [`crds/kind${index}.yaml`, stringify(crd(index))]),
  )
}

function indexEntry(name, version, digest, isFiller) {
  const filler = `    annotations:
      category: Infrastructure
      images: |
        - name: ${name}
          image: registry.example.com/${name}:${version}
      licenses: Apache-2.0
    dependencies:
    - name: common
      repository: oci://registry.example.com/charts
      version: 2.x.x
    description: A chart of the benchmark, which stands in for one of a public repository.
    home: https://example.com/${name}
    keywords:
    - benchmark
    - filler
    maintainers:
    - name: The benchmark
      url: https://example.com
`
  return `  - apiVersion: v2
    appVersion: ${version}
    created: "2026-01-01T00:00:00Z"
${isFiller ? filler : ''}    digest: ${digest}
    name: ${name}
    urls:
    - ${name}-${version}.tgz
    version: ${version}
`
}

async function serveRepository(specs, megabytes) {
  const site = await serve()
  let index = 'apiVersion: v1\nentries:\n'
  for (const spec of specs) {
    const archive = (site.files[`${spec.name}-${spec.version}.tgz`] = packChart(spec))
    index += `  ${spec.name}:\n${indexEntry(spec.name, spec.version, sha256(archive))}`
  }
  for (let chart = 0; index.length < megabytes * 1e6; chart++) {
    index += `  filler-${chart}:\n`
    for (let minor = 100; minor > 0; minor--)
      index += indexEntry(`filler-${chart}`, `1.${minor}.0`, sha256(`${chart} ${minor}`), true)
  }
  site.files['index.yaml'] = Buffer.from(`${index}generated: "2026-01-01T00:00:00Z"\n`)
  return site
}

export async function buildWorkload() {
  const files = starterFiles()
  const sites = []
  for (const [position, megabytes] of INDEX_MEGABYTES.entries()) {
    const names = Array.from({ length: CHARTS_IN_EACH }, (_, index) => `app-${index * 4 + position}`)
    const specs = names.map((name) => ({ name, version: '1.0.0', appVersion: '1.0.0', files }))
    if (position === 0) specs.push({ ...specs[0], name: 'heavy', files: { ...files, ...crdFiles() } })
    sites.push(await serveRepository(specs, megabytes))
  }
  const repositories = sites.map(({ url }, index) => ({ name: `repo-${index}`, url }))

  /** A folder with a helmfile of `count` releases. `change` may alter each. */
  function stack(count, change = (release) => release, dir = folder()) {
    const releases = Array.from({ length: count }, (_, index) => {
      const [name, values] = [`app-${index}`, [{ replicaCount: 2, podLabels: { team: 'bench' } }]]
      return change(
        { name, namespace: 'bench', chart: `repo-${index % 4}/${name}`, version: '1.0.0', values },
        index,
      )
    })
    writeFileSync(join(dir, 'helmfile.yaml'), stringify({ repositories, releases }))
    writeFileSync(join(dir, '.helmfile-gate.yaml'), CONFIG)
    writeFileSync(join(dir, 'NOTES.md'), 'app-0 is at 1.0.0\n')
    return { dir, releases }
  }
  const archives = Object.assign({}, ...sites.map((site) => site.files))
  return { repositories, stack, archives }
}
