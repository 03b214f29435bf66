// The label by which `rollback` finds what one run of `apply` did, with nothing but the cluster to go by.
import { randomBytes } from 'node:crypto'
import { sha256 } from '../../base/encoding.ts'

export const RUN_LABEL = 'helmfile-gate/run'

export interface Mark {
  /** `time-environment-random`, so that a later run sorts after an earlier one. */
  run: string
  /** The release's place among those that the run changed. */
  order: number
  /** The revision that it was written for. helm copies labels to the next one, whoever makes that. */
  revision: number
  /** The revision that was deployed until then; 0 when there was none. */
  before: number
}

const MARK = /^([\da-z]{9}-[\da-f]{8}-[\da-f]{4})\.(\d+)\.(\d+)\.(\d+)$/

/** The new run sorts after the `earlier` ones even if this machine's clock is behind. */
export function createRunId(environment: string, earlier: readonly string[], now = Date.now()): string {
  const time = earlier.reduce((latest, run) => Math.max(latest, parseInt(run, 36) + 1), now)
  return [time.toString(36).padStart(9, '0'), hash(environment), randomBytes(2).toString('hex')].join('-')
}

export function isRunOf(environment: string, run: string): boolean {
  return run.split('-')[1] === hash(environment)
}

export function formatMark({ run, order, revision, before }: Mark): string {
  return [run, order, revision, before].join('.')
}

export function parseMark(label = ''): Mark | undefined {
  const [, run, order, revision, before] = MARK.exec(label) ?? []
  return run ? { run, order: Number(order), revision: Number(revision), before: Number(before) } : undefined
}

/** An environment's name need not be a valid label value. */
function hash(environment: string): string {
  return sha256(environment).slice(0, 8)
}
