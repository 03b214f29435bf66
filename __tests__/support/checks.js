// Small stacks for the manifest rules.
import { parseManifests } from '../../src/base/manifest.ts'
import { DEFAULT_SETTINGS } from '../../src/base/release.ts'
import { configSchema } from '../../src/settings/config-schema.ts'
import { checkStack } from '../../src/checks/run-rules.ts'
import { readChart } from '../../src/helm/chart.ts'
import { planFromBase } from '../../src/plan/from-base.ts'

export const object = (apiVersion, kind, name, fields = {}, metadata = {}) => ({
  apiVersion,
  kind,
  metadata: { name, ...metadata },
  ...fields,
})

/** A Deployment of the app `web`, whose first container has these fields. */
export const deployment = (container = {}, { annotations, labels, others = [], ...spec } = {}) =>
  object('apps/v1', 'Deployment', 'web', {
    spec: {
      template: {
        metadata: { labels: { app: 'web', ...labels }, annotations },
        spec: { containers: [{ name: 'main', image: 'web:1', ...container }, ...others], ...spec },
      },
    },
  })

export const service = (ports, spec = {}, metadata = {}) =>
  object(
    'v1',
    'Service',
    'web',
    { spec: { selector: { app: 'web' }, ports: [ports].flat(), ...spec } },
    { labels: { app: 'web' }, ...metadata },
  )

export const withMetadata = (body, metadata) => ({ ...body, metadata: { ...body.metadata, ...metadata } })
export const hook = (events, body) => withMetadata(body, { annotations: { 'helm.sh/hook': events } })
export const ports = (named) =>
  Object.entries(named).map(([name, containerPort]) => ({ name, containerPort }))
/** A value that is a map is a `valueFrom`. */
export const env = (variables) =>
  Object.entries(variables).map(([name, value]) =>
    typeof value === 'object' ? { name, valueFrom: value } : { name, value },
  )

export const manifests = (bodies, folder = 'templates') =>
  parseManifests(
    bodies.map((body) => `---\n# Source: chart/${folder}/all.yaml\n${JSON.stringify(body)}\n`).join(''),
  )

/** A release that renders these objects, and has `crds` in its chart's crds/. */
export const release = (name, bodies, { crds = [], values = {}, settings, ...fields } = {}) => ({
  release: {
    name,
    namespace: 'shop',
    enabled: true,
    installed: true,
    needs: [],
    settings: { ...DEFAULT_SETTINGS, ...settings },
    ...fields,
  },
  chart: { name, version: '1', digest: name, generated: true },
  values,
  layers: [values],
  objects: [...manifests(crds, 'crds'), ...manifests(bodies)],
})

/**
 * The plan from `earlier` to the renders. Each of `earlier` is a `release` with the `objects` that it had, and it
 * counts as changed unless it says `isUnchanged`.
 */
export function planFor(renders, earlier) {
  const side = (release, objects, version, values) => ({
    ...{ release, state: 'rendered', job: { release } },
    render: { objects, values, chart: { version } },
  })
  const revision = (releases) => ({ releases, catalogue: [] })
  const base = earlier.map(({ release, objects, values }) => side(release, objects, '1', values))
  // Only the plan sees the new version, so no rule looks for the files of a chart that has none.
  const versionOf = (release) => (earlier.find((old) => old.release === release)?.isUnchanged ? '1' : '2')
  const off = earlier.filter(({ release }) => !renders.some((render) => render.release === release))
  const head = [
    ...off.map(({ release }) => ({ release, state: 'skipped' })),
    ...renders.map(({ release, objects, values }) => side(release, objects, versionOf(release), values)),
  ]
  return planFromBase(revision(base), revision(head))
}

/** The findings of every rule, so that a test of one also shows that the others are silent. `settings` are every release's. */
export function checkWhole(renders, { config = {}, earlier, settings, ...stack } = {}) {
  const own = renders.map(({ release }) => release.settings)
  for (const { release } of renders) release.settings = { ...release.settings, ...settings }
  const found = checkStack({
    renders,
    steps: earlier && planFor(renders, earlier).steps,
    complete: true,
    filesOf: ({ path }) => (path ? readChart(path) : new Map()),
    config: configSchema.parse(config),
    ...stack,
  })
  renders.forEach(({ release }, index) => (release.settings = own[index]))
  return found
}

/** The same for objects that have only the fields that a test is about, and that no server would accept. */
export const check = (renders, stack) =>
  checkWhole(renders, stack).filter(({ rule }) => rule !== 'invalid-field')

export const checkObjects = (bodies, stack) => check([release('web', bodies)], stack)

/** Matches a list of one finding, whose message holds the text. */
export const only = (severity, rule, text = '', fields = {}) => [
  expect.objectContaining({ severity, rule, message: expect.stringContaining(text), ...fields }),
]
