// Small charts, and a classic repository of them on loopback.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { stringify } from 'yaml'
import { bin, folder } from './bed.js'
import { digestOf, pack } from './mirror.js'
import { serve } from './server.js'

const CONFIG_MAP = `apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
data:
  greeting: {{ .Values.greeting | quote }}
  version: {{ .Chart.Version | quote }}
`
const HELM_LAYOUT = { indentSeq: false, sortMapEntries: true, aliasDuplicateObjects: false }

/** The fields of a spec's Chart.yaml. */
export function metadataOf(spec) {
  const metadata = { apiVersion: 'v2', ...spec }
  delete metadata.files
  return metadata
}

/** A spec is the fields of Chart.yaml, and `files` that replace or add to these. A null removes one. */
export function chartFiles(spec) {
  const files = {
    'Chart.yaml': stringify(metadataOf(spec)),
    'values.yaml': 'greeting: hello\n',
    'templates/configmap.yaml': CONFIG_MAP,
    ...spec.files,
  }
  return Object.fromEntries(Object.entries(files).filter(([, content]) => content !== null))
}

/** The same files under a folder's name, for `folder` and `write`. */
export function chartAt(path, spec) {
  return Object.fromEntries(Object.entries(chartFiles(spec)).map(([name, text]) => [`${path}/${name}`, text]))
}

export function packChart(spec) {
  return pack(chartAt(spec.name, spec))
}

/** A self-signed certificate for 127.0.0.1, which is its own CA. */
export function certificate() {
  const dir = folder()
  const [caFile, keyFile] = [join(dir, 'cert.pem'), join(dir, 'key.pem')]
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=loopback
    -addext subjectAltName=IP:127.0.0.1`.split(/\s+/)
  execFileSync(bin('openssl'), [...request, '-out', caFile, '-keyout', keyFile], { stdio: 'pipe' })
  return { caFile, keyFile, cert: readFileSync(caFile), key: readFileSync(keyFile) }
}

/**
 * The site of server.js, with `index.yaml`, each `<name>-<version>.tgz`, and `publish(spec)` to add one.
 * `tls` is true, which gives `site.caFile`, or the options of an https server. `auth` is
 * `{ username, password }`; the site's `fault` sees only the requests that carry them.
 */
export async function serveCharts(specs = [], { tls, auth } = {}) {
  const secure = tls === true ? certificate() : tls
  const site = await serve({}, secure)
  const entries = {}
  const add = (spec) => {
    const file = `${spec.name}-${spec.version}.tgz`
    site.files[file] = packChart(spec)
    const entry = { ...metadataOf(spec), digest: digestOf(site.files[file]), urls: [file] }
    entries[spec.name] = [entry, ...(entries[spec.name] ?? []).filter((old) => old.version !== spec.version)]
  }
  const writeIndex = () => {
    const index = { apiVersion: 'v1', entries, generated: '2026-01-01T00:00:00Z' }
    site.files['index.yaml'] = stringify(index, HELM_LAYOUT)
  }
  specs.forEach(add)
  writeIndex()
  site.caFile = secure?.caFile
  site.publish = (spec) => {
    add(spec)
    writeIndex()
  }
  if (auth) demandLogin(site, auth)
  return site
}

function demandLogin(site, { username, password }) {
  const expected = `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`
  let fault
  Object.defineProperty(site, 'fault', {
    set(given) {
      fault = given
    },
    get: () => (request, response) => {
      if (request.headers.authorization === expected) return fault?.(request, response)
      response.writeHead(401, { 'www-authenticate': 'Basic realm="charts"' }).end()
      return true
    },
  })
}

/** The YAML of a namespaced CRD with one version. `properties` is a flow map, as text. */
export function crdText({ kind = 'Widget', group = 'example.com', version = 'v1', properties } = {}) {
  const plural = `${kind.toLowerCase()}s`
  const schema = properties ? `{ type: object, properties: ${properties} }` : '{ type: object }'
  return `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: ${plural}.${group} }
spec:
  group: ${group}
  scope: Namespaced
  names: { kind: ${kind}, plural: ${plural} }
  versions:
    - { name: ${version}, served: true, storage: true, schema: { openAPIV3Schema: ${schema} } }
`
}
