// Healthy objects with one field broken, and what the rules and a real API server each say to them.
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { at, keysOf } from '../../src/base/data.ts'
import { parseManifests } from '../../src/base/manifest.ts'
import { checkWhole, manifests, release } from './checks.js'

const objects = parseManifests(
  readFileSync(new URL('../fixtures/healthy-objects.yaml', import.meta.url), 'utf8'),
)
export const WIDGETS = objects.at(-1)
export const HEALTHY = objects.slice(0, -1).map(({ outline }) => outline)

const VALUES = [
  ...[null, '', true, 0, -1, 7, 1.5, 644, 70000, 2 ** 31, [], {}, ['a'], { a: 'b' }],
  ...['8080', 'Not_A name', 'other', 'a.b', '9lives', '-a', '/a', '1GB', '50%', 'a'.repeat(64)],
]

function* listPaths(value, path = []) {
  for (const key of keysOf(value)) {
    yield [...path, key]
    yield* listPaths(value[key], [...path, key])
  }
}

/** A copy of the object, in which `change(owner, key)` was done to the field. */
export function edit(object, path, change) {
  const copy = structuredClone(object)
  change(at(copy, ...path.slice(0, -1)), path.at(-1))
  return copy
}

function rename(owner, key, name) {
  owner[name] = owner[key]
  delete owner[key]
}

/** Every way to break each field: another value, none, a mistyped key, a stray field or a repeated item. */
export function listMutations() {
  return HEALTHY.flatMap((object) =>
    [...listPaths(object)]
      .filter(([first]) => !['apiVersion', 'kind'].includes(first))
      .flatMap((path) => {
        const isItem = typeof path.at(-1) === 'number'
        const changes = [
          ...VALUES.map((value) => [`= ${JSON.stringify(value)}`, (owner, key) => (owner[key] = value)]),
          ['removed', (owner, key) => (isItem ? owner.splice(key, 1) : delete owner[key])],
          ...(isItem
            ? [['repeated', (owner, key) => owner.push(owner[key])]]
            : [
                ['mistyped', (owner, key) => rename(owner, key, key.slice(0, -1))],
                ['with a space', (owner, key) => rename(owner, key, `${key} x`)],
                ['beside a stray null', (owner) => (owner.stray = null)],
              ]),
        ]
        return changes.map(([what, change]) => ({
          name: `${object.kind} ${path.join('.')} ${what}`,
          make: () => edit(object, path, change),
        }))
      }),
  )
}

/** The rules that predict the server. The others find what it accepts and does not work. */
const PREDICTING = ['invalid-field', 'empty-required', 'probe-port', 'grpc-probe-field']

export function predict(object, isServerSide, kubeVersion, before) {
  const stack = { kubeVersion, liveCrds: [WIDGETS], settings: { serverSide: isServerSide } }
  const render = { ...release('web', []), objects: manifests([object]) }
  const earlier = before && [{ release: render.release, objects: manifests([before]) }]
  return checkWhole([render], { ...stack, earlier }).filter(({ rule }) => PREDICTING.includes(rule))
}

const CLUSTER_WIDE = /^(Cluster|Validating|PersistentVolume$)/
const plural = (kind) => `${kind.toLowerCase().replace(/y$/, 'ie').replace(/s$/, 'se')}s`

/** A dry run of the request that Helm 4 sends with server-side apply, or of that of Helm 3. */
export async function askServer(cluster, object, isServerSide) {
  const { apiVersion, kind, metadata } = object
  const scope = CLUSTER_WIDE.test(kind) ? '' : '/namespaces/default'
  const path = `/${apiVersion === 'v1' ? 'api' : 'apis'}/${apiVersion}${scope}/${plural(kind)}`
  const query = '?dryRun=All&fieldManager=helm'
  const { status, body, warnings } = isServerSide
    ? await cluster.request(
        'PATCH',
        `${path}/${encodeURIComponent(metadata?.name)}${query}&fieldValidation=Strict`,
        object,
        'application/apply-patch+yaml',
      )
    : await cluster.request('POST', path + query, object)
  if (status < 400 && kind === 'StatefulSet') return (await askForPod(cluster, body)) ?? { warnings }
  return { refusal: status < 400 ? undefined : (body.message ?? body), warnings }
}

/** The server judges the pods and claims of a StatefulSet only when its controller makes them. */
async function askForPod(cluster, { spec: { template, serviceName: subdomain, volumeClaimTemplates = [] } }) {
  const named = (kind, { metadata, spec }) => ({
    apiVersion: 'v1',
    kind,
    metadata: { ...metadata, name: 'db-0' },
    spec,
  })
  const volumes = volumeClaimTemplates.map(({ metadata: { name } }) => ({ name, emptyDir: {} }))
  const pod = named('Pod', { ...template, spec: { ...template.spec, volumes, subdomain } })
  for (const object of [pod, ...volumeClaimTemplates.map((claim) => named('PersistentVolumeClaim', claim))]) {
    const answer = await askServer(cluster, object, false)
    if (answer.refusal) return answer
  }
  return undefined
}

export async function installWidgets(cluster) {
  const path = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions'
  await cluster.request('POST', path, WIDGETS.text, 'application/yaml')
  while ((await cluster.request('GET', '/apis/acme.test/v1/widgets')).status !== 200) await sleep(50)
}

/** The first healthy object of this kind, with the fields at these dotted paths set. */
export function change(kind, fields = {}) {
  const healthy = HEALTHY.find((object) => object.kind === kind)
  return Object.entries(fields).reduce(
    (object, [path, value]) => edit(object, path.split('.'), (owner, key) => (owner[key] = value)),
    healthy,
  )
}
