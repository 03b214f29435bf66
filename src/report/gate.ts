// The one way by which text reaches a person. Reporters and the edges' logs take only the types made here.
import { basename, isAbsolute, relative } from 'node:path'
import { isFields } from '../base/data.ts'
import type { Log } from '../base/log.ts'
import type { Report } from '../base/report.ts'
import { hideUserInfo, type Secrets } from '../base/secrets/secrets.ts'
import { hideQuoted } from '../secrets/text.ts'

/** A private member is lost in a spread, so a changed copy of a redacted value has to pass the gate again. */
declare class Redacted {
  private readonly redacted: true
}

type RedactedText = string & Redacted
type ReadonlyReport = { readonly [Field in keyof Report]: Readonly<Report[Field]> }
export type RedactedReport = ReadonlyReport & Redacted

/** Where an edge writes progress. A run cannot use it as its `Log`, only through `redactLog`. */
export interface LogSink {
  info: (text: RedactedText) => void
  section: (title: RedactedText) => void
  mask: (credential: string) => void
}

const under = (parent: string, ...fields: string[]) => fields.map((field) => `${parent}.${field}`)
/** Where a change names objects. */
const OBJECTS = ['objects', 'images.objects', 'restarts', 'hooks.object', 'deletes']
const WHERE = ['namespace', 'environment', 'kubeContext']

/**
 * Our own words, and the names by which a reader finds a release. Programs read these fields, so they stay
 * whole even where a Secret happens to hold the same word. Every field that is not listed is redacted.
 */
const PUBLIC_FIELDS = new Set([
  ...['command', 'result', 'failureReason', 'mode', 'environments', 'planDigest', 'runId'],
  ...under('runs', 'id', 'time', 'command', 'commit', 'workflowRun', 'outcome', 'undoes'),
  ...under('runs.steps', 'name', 'action', 'outcome', 'chart', ...WHERE),
  ...['findings', 'silenced'].flatMap((list) => under(list, 'rule', 'severity', 'release', ...WHERE)),
  ...under('releases', 'name', 'version', 'status', ...WHERE),
  ...under('releases.change', 'action', 'fromVersion', 'toVersion'),
  ...under('releases.change', 'objects.action', 'hooks.event', ...OBJECTS.map((list) => `${list}.kind`)),
  ...['clusters.context', 'clusters.version', 'tools'],
  // sops leaves these readable in the repository.
  'secretFiles',
])
const FILE_FIELDS = new Set(['findings.file', 'silenced.file'])
/** These quote the user's objects, whose values `diff/describe.ts` has already judged one by one. */
const OBJECT_FIELDS = new Set([
  ...under('releases.change', 'objects.diff', 'objects.paths', 'images.from', 'images.to'),
  ...OBJECTS.map((list) => `releases.change.${list}.name`),
])

/** Hides secrets in every text of a report, however deep, and makes paths relative to `root`. */
export function redactReport(report: ReadonlyReport, secrets: Secrets, root?: string): RedactedReport {
  // A finding's file is shown whole, so a gap in the same name would give a secret away.
  for (const { file } of report.findings) if (file) secrets.allow(basename(file))
  const redactText = (text: string, field: string): string => {
    if (FILE_FIELDS.has(field)) return hideUserInfo(root && isAbsolute(text) ? relative(root, text) : text)
    if (OBJECT_FIELDS.has(field)) return secrets.redactName(text)
    const hidden = secrets.redact(hideQuoted(text))
    return root ? hidden.replaceAll(`${root}/`, '') : hidden
  }
  const redactValue = (value: unknown, field: string): unknown => {
    if (PUBLIC_FIELDS.has(field)) return value
    if (typeof value === 'string') return redactText(value, field)
    if (Array.isArray(value)) return value.map((item) => redactValue(item, field))
    if (!isFields(value)) return value
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [key, redactValue(item, field ? `${field}.${key}` : key)]),
    )
  }
  return redactValue(report, '') as RedactedReport
}

export function amendReport(
  report: ReadonlyReport,
  fields: Partial<Report>,
  secrets: Secrets,
): RedactedReport {
  return redactReport({ ...report, ...fields }, secrets)
}

export function redactLog(sink: LogSink, secrets: Secrets): Log {
  const redactText = (text: string) => secrets.redact(hideQuoted(text)) as RedactedText
  return {
    info: (text) => sink.info(redactText(text)),
    section: (title) => sink.section(redactText(title)),
    mask: sink.mask,
  }
}
