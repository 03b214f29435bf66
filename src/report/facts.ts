// What a change does to what is running: the few lines that a reviewer decides from, in every form of the report.
import { groupBy } from '../base/data.ts'
import type { Finding } from '../base/finding.ts'
import type { ChartUpgrade, ImageChange, ObjectId, ReleaseReport, SecretFileReport } from '../base/report.ts'
import { HIDDEN } from '../base/secrets/secrets.ts'
import { count } from '../base/words.ts'
import { splitImage } from '../charts/registry/image.ts'
import type { RedactedReport } from './gate.ts'
import { isOnlyPlanned, objectLabel, wasAttempted } from './wording.ts'

interface Fact {
  label: string
  text: string
  isRisky?: boolean
}

/** How a form of the report writes users' text, and a list that may be long. */
export interface Style {
  quote: (text: string) => string
  some: <T>(items: readonly T[], write: (item: T) => string) => string[]
  arrow: string
}

/** For what was done, and for what was only planned. */
const TENSES: Record<string, [done: string, planned: string]> = {
  Restarts: ['Restarted', 'Was to restart'],
  Runs: ['Ran', 'Was to run'],
  Deletes: ['Deleted', 'Was to delete'],
  Replaces: ['Replaced', 'Was to replace'],
  Grants: ['Granted', 'Was to grant'],
}
/** The other objects of a hook only serve these. */
const RUNS = ['Job', 'Pod']

export function listFacts(release: ReleaseReport, report: RedactedReport, style: Style): Fact[] {
  const { images = [], restarts = [], hooks = [], deletes = [], chartUpgrade } = release.change ?? {}
  const { quote, some } = style
  const name = (object: ObjectId) => quote(objectLabel(object, release))
  const names = (objects: ObjectId[]) => some(objects, name).join(', ')
  const describeHooks = ([event, same]: [string, typeof hooks]) => {
    const objects = same.flatMap(({ object }) => object ?? [])
    if (objects.length === 0) return `the helmfile's ${event} hook`
    const running = objects.filter(({ kind }) => RUNS.includes(kind))
    return `${names(running.length > 0 ? running : objects)} as a ${event} hook`
  }
  const isPlanned = isOnlyPlanned(release, report)
  const conjugate = (label: string) =>
    ((isPlanned || wasAttempted(release)) && TENSES[label]?.[Number(isPlanned)]) || label
  // That finding says the same, with the way out.
  const isStale = ({ rule, release: name }: Finding) => rule === 'stale-crd' && name === release.name
  const crds = chartUpgrade?.crds.filter(({ applied }) => applied || !report.findings.some(isStale)) ?? []
  const moves = some(images, (image) => `${describeImage(image, style)} in ${names(image.objects)}`)
  const facts: Fact[] = [
    { label: 'Deletes', text: names(deletes.filter(({ recreated }) => !recreated)), isRisky: true },
    { label: 'Replaces', text: names(deletes.filter(({ recreated }) => recreated)), isRisky: true },
    ...moves.map((text) => ({ label: 'Image', text })),
    { label: 'Restarts', text: names(restarts) },
    { label: 'Runs', text: [...groupBy(hooks, ({ event }) => event)].map(describeHooks).join(', then ') },
    ...(chartUpgrade ? listUpgradeFacts({ ...chartUpgrade, crds }, style) : []),
  ]
  return facts.filter(({ text }) => text).map((fact) => ({ ...fact, label: conjugate(fact.label) }))
}

/** `nginx 1.29 → 1.30`, or both in full where the repository changes. */
function describeImage({ from, to }: ImageChange, { quote, arrow }: Style): string {
  if (!from || !to)
    return to ? `${quote(shortenDigest(to))}, new` : `${quote(shortenDigest(from ?? ''))}, no longer`
  const [old, next, { name }] = [shortenDigest(from), shortenDigest(to), splitImage(to)]
  // Where a secret may be in any field, only the tag is shown.
  const what = name === HIDDEN ? 'tag' : quote(name)
  const versionOf = (image: string) => quote(image.slice(name.length + 1))
  return name && name === splitImage(from).name && name !== from && name !== to
    ? `${what} ${versionOf(old)} ${arrow} ${versionOf(next)}`
    : `${quote(old)} ${arrow} ${quote(next)}`
}

/** `secrets.yaml: added a, b; removed c` */
export function describeKeys(
  { file, ...keys }: SecretFileReport,
  { quote, some }: Omit<Style, 'arrow'>,
): string {
  const verbs = (['added', 'changed', 'removed'] as const).filter((verb) => keys[verb].length > 0)
  return `${quote(file)}: ${verbs.map((verb) => `${verb} ${some(keys[verb], quote).join(', ')}`).join('; ')}`
}

function shortenDigest(image: string): string {
  return image.replace(/(@sha\d+:[\da-f]{12})[\da-f]+$/, '$1…')
}

function listUpgradeFacts({ rights, crds, omitted = {} }: ChartUpgrade, { quote, some }: Style): Fact[] {
  const more = (amount = 0, noun: string) => (amount > 0 ? [`and ${count(amount, `more ${noun}`)}`] : [])
  const grants = some(rights, ({ role, scope, resources, verbs }) => {
    const where = scope === 'cluster' ? 'in the whole cluster' : `in ${quote(scope || 'its namespace')}`
    if (verbs.length === 0) return `all that ${quote(role)} allows ${where}`
    return `${quote(verbs.join(', '))} on ${quote(resources.join(', '))} ${where}, by ${quote(role)}`
  })
  const outcomes = groupBy(crds, ({ action, applied, removedVersions }) => {
    if (!applied) return `${action} in the chart, which helm does not apply`
    return action === 'changed' && removedVersions.length > 0
      ? `no longer serving ${quote(removedVersions.join(', '))}`
      : action
  })
  const changes = [...outcomes].map(
    ([outcome, same]) => `${some(same, ({ name }) => quote(name)).join(', ')} ${outcome}`,
  )
  return [
    ...[...grants, ...more(omitted.rights, 'right')].map((text) => ({ label: 'Grants', text })),
    {
      label: 'CRDs',
      text: [...changes, ...more(omitted.crds, 'CRD')].join('; '),
      isRisky: crds.some(({ applied, removedVersions }) => !applied || removedVersions.length > 0),
    },
  ]
}
