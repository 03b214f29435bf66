// Writes src/checks/schema/kubernetes.json from the OpenAPI documents of real API servers:
//   sh scripts/bed.sh node scripts/generate-kubernetes-schemas.js
// It installs each version from conda-forge into .bed/, so it needs micromamba. To learn a new version of
// Kubernetes, add it to VERSIONS.
import { execFileSync } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { startControlPlane } from '../src/kubernetes/control-plane.ts'

const VERSIONS = ['1.29.4', '1.30.3', '1.31.4', '1.32.3', '1.33.4', '1.34.3']
const SERVERS = resolve(process.argv[2] ?? '.bed/servers')
const MINORS = VERSIONS.map((version) => Number(version.split('.')[1]))
const [OLDEST, NEWEST] = [MINORS[0], MINORS.at(-1)]

function installServer(version) {
  const prefix = join(SERVERS, version)
  const program = join(prefix, 'bin/kube-apiserver')
  const flags = ['--quiet', '--yes', '--no-deps', '--override-channels', '--channel=conda-forge']
  if (!existsSync(program))
    execFileSync('micromamba', ['create', ...flags, `--prefix=${prefix}`, `kubernetes-server=${version}`])
  return program
}

/** `io.k8s.api.apps.v1.Deployment` becomes `apps.Deployment`, and `io.k8s.api.core.v1.Pod` becomes `Pod`. */
function shorten(reference) {
  const [group, version, name] = reference.split('.').slice(-3)
  if (['Quantity', 'IntOrString', 'RawExtension'].includes(name)) return name
  return [!['core', 'meta'].includes(group) && group, version !== 'v1' && version, name]
    .filter(Boolean)
    .join('.')
}

/** Keeps what the rule reads. `required` is left out, since the server does not go by it. */
function reduce(schema) {
  const reference = schema.$ref ?? schema.allOf?.[0].$ref
  if (reference) return { $ref: shorten(reference) }
  const { type, format, items, properties, additionalProperties, oneOf } = schema
  // Where a list has no type of its own, server-side apply takes it from the patch strategy.
  const merges = schema['x-kubernetes-patch-strategy']?.includes('merge')
  const mergeKey = schema['x-kubernetes-patch-merge-key']
  const listType = schema['x-kubernetes-list-type'] ?? (merges && (mergeKey ? 'map' : 'set'))
  return {
    type: oneOf?.map((one) => one.type) ?? type,
    format: ['int32', 'byte'].includes(format) ? format : undefined,
    enum: schema.enum,
    default: typeof schema.default === 'string' && schema.default ? schema.default : undefined,
    items: items && reduce(items),
    additionalProperties: additionalProperties ? reduce(additionalProperties) : undefined,
    properties: properties && mapValues(properties, reduce),
    'x-kubernetes-preserve-unknown-fields':
      (type === 'object' && !properties && !additionalProperties) || undefined,
    'x-kubernetes-list-type': items && ['map', 'set'].includes(listType) ? listType : undefined,
    'x-kubernetes-list-map-keys':
      items && listType === 'map' ? (schema['x-kubernetes-list-map-keys'] ?? [mergeKey]) : undefined,
  }
}

const mapValues = (map, change) =>
  Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value, key)]))

async function readServer(version) {
  const programs = { etcd: resolve('.bed/main/bin/etcd'), kubeApiserver: installServer(version) }
  const plane = await startControlPlane(programs, tmpdir(), new AbortController().signal)
  const get = async (path) => {
    const { outcome, value, message } = await plane.client.send({ path, accept: '*/*' })
    if (outcome !== 'ok') throw new Error(`Kubernetes ${version} did not give ${path}: ${message}`)
    return typeof value === 'string' ? JSON.parse(value) : value
  }
  const [kinds, definitions] = [{}, {}]
  try {
    const { groups } = await get('/apis')
    for (const api of ['v1', ...groups.flatMap(({ versions }) => versions.map((one) => one.groupVersion))]) {
      const path = api === 'v1' ? '/api/v1' : `/apis/${api}`
      const schemas = Object.entries((await get(`/openapi/v3${path}`)).components.schemas)
      for (const [name, schema] of schemas) definitions[shorten(name)] = reduce(schema)
      for (const { name, kind, namespaced, verbs } of (await get(path)).resources) {
        if (name.includes('/') || !verbs.includes('patch')) continue
        const isKind = (one) =>
          one.kind === kind && [one.group, one.version].filter(Boolean).join('/') === api
        const [reference] = schemas.find(([, schema]) =>
          schema['x-kubernetes-group-version-kind']?.some(isKind),
        )
        kinds[`${api}/${kind}`] = { $ref: shorten(reference), namespaced }
      }
    }
  } finally {
    await plane.stop()
  }
  // A rendered CRD is read without its schemas, which can run to megabytes.
  definitions['apiextensions.JSONSchemaProps'] = { 'x-kubernetes-preserve-unknown-fields': true }
  return { kinds, definitions }
}

/** Joins one map of each version. An entry is as its newest version has it, with the versions that have it. */
function unite(maps) {
  const known = MINORS.filter((_, index) => maps[index])
  return mapValues(Object.assign({}, ...maps), (newest, key) => {
    const minors = MINORS.filter((_, index) => maps[index] && Object.hasOwn(maps[index], key))
    return {
      ...newest,
      properties: newest.properties && unite(maps.map((map) => map?.[key]?.properties)),
      since: minors[0] > known[0] ? minors[0] : undefined,
      until: minors.at(-1) < known.at(-1) ? minors.at(-1) : undefined,
    }
  })
}

const servers = []
for (const version of VERSIONS) servers.push(await readServer(version))
const kinds = unite(servers.map((server) => server.kinds))
const definitions = unite(servers.map((server) => server.definitions))

const used = new Set(Object.values(kinds).map(({ $ref }) => $ref))
for (const name of used)
  for (const [, inner] of JSON.stringify(definitions[name]).matchAll(/"\$ref":"([^"]+)"/g)) used.add(inner)

/** One entry a line, so that a new version makes a diff that can be read. */
const print = (map, keys) =>
  `{\n${[...keys]
    .sort()
    .map((key) => `"${key}":${JSON.stringify(map[key])}`)
    .join(',\n')}\n}`
writeFileSync(
  'src/checks/schema/kubernetes.json',
  `{"oldest":${OLDEST},"newest":${NEWEST},\n"kinds":${print(kinds, Object.keys(kinds))},\n"definitions":${print(definitions, used)}}\n`,
)
