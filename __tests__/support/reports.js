// Parts of a report, for the tests of its renderers.
import * as fc from 'fast-check'

export const report = (fields) => ({
  version: 1,
  command: 'validate',
  result: 'passed',
  environments: ['prod'],
  clusters: [],
  tools: { helm: '4.2.0' },
  findings: [],
  silenced: [],
  releases: [],
  unchecked: [],
  seconds: 2,
  ...fields,
})

export const release = (name, status, fields) => ({
  name,
  namespace: 'shop',
  environment: 'prod',
  chart: `acme/${name}`,
  version: '1.3.0',
  status,
  ...fields,
})

export const finding = (fields) => ({
  rule: 'pin-not-found',
  severity: 'error',
  message: 'acme/web has no version 1.2.9. Nearest: 1.2.8, 1.3.0.',
  release: 'web',
  namespace: 'shop',
  environment: 'prod',
  file: 'deploy/versions.yaml',
  line: 4,
  ...fields,
})

export const object = (name, fields) => ({
  action: 'changed',
  kind: 'ConfigMap',
  namespace: 'shop',
  name,
  ...fields,
})

export const upgrade = (objects, fields) => ({
  action: 'upgrade',
  fromVersion: '1.2.8',
  toVersion: '1.3.0',
  objects,
  ...fields,
})

export const times = (length, make) => Array.from({ length }, (_, index) => make(index))

const MARKDOWN =
  '` ``` ~~~ * ** _ ~~ | \\ [ ] ( ) ! # > - + = 1. 2) &amp; & $ " [x](y) ![x](y) [^1] --- <!-- <img> </details> </code>'
const GITHUB = '@team #12 GH-7 :tada: deadbeef0 http://example.com www.example.com me@example.com [!NOTE]'
const RUNNER = ': :: ::error:: ## ##[error] %0A é 😀 word'
const SPACES = [
  ' ',
  '    ',
  '\t',
  '\n',
  '\n\n',
  '\r',
  '\u00a0',
  '\u0085',
  '\u2028',
  '\u200b',
  '\u202e',
  '\0',
  '\x1b[31m',
  '\x1b',
  '\ud83d',
]

/** Text made of what means something to Markdown, GitHub or a runner. */
export const awkwardText = fc.string({
  unit: fc.oneof(
    ...[MARKDOWN, GITHUB, RUNNER].map((pieces) => fc.constantFrom(...pieces.split(' '))),
    fc.constantFrom(...SPACES),
  ),
  minLength: 1,
  maxLength: 10,
})

/** A report with this text wherever a user or a chart can put text. */
export function reportFullOf(text) {
  const where = { namespace: text, environment: text, kubeContext: text }
  const found = finding({ ...where, message: text, release: text, object: text, file: text })
  const objects = [{ diff: text }, { paths: [text] }, { action: 'added' }, { action: 'removed' }].map(
    (fields) => object(text, { kind: text, ...fields }),
  )
  const change = upgrade(objects, {
    ...{ fromVersion: text, note: text, restarts: objects, deletes: objects },
    images: [
      { from: text, to: 'web:1', objects },
      { to: text, objects },
    ],
    hooks: [{ event: 'pre-upgrade', object: objects[0] }],
    chartUpgrade: {
      defaults: [{ path: text, from: text, to: text }],
      rights: [{ role: text, scope: text, resources: [text], verbs: [text] }],
      crds: [{ name: text, action: 'changed', applied: true, addedVersions: [], removedVersions: [text] }],
      notes: [{ source: text, title: text, text }],
    },
  })
  return report({
    environments: [text, 'prod'],
    clusters: [{ context: text, server: text, version: text }],
    tools: { helm: text },
    findings: [found],
    silenced: [{ ...found, reason: text }],
    releases: [
      release(text, 'failed', { ...where, change, reason: `${text}.` }),
      release(text, 'skipped', { ...where, version: text, reason: text }),
    ],
    unchecked: [text],
    comparedWith: text,
    planDigest: text,
  })
}

/** Whether a runner would find a workflow command in this text. */
export const holdsCommand = (text) =>
  text
    .replace(/(?![\r\n])[\p{Cc}\p{Cf}]/gu, '')
    .split(/[\r\n]/)
    .some((line) => line.trimStart().startsWith('::') || line.includes('##['))
