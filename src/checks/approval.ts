// Approval by pull request: a plan's comment carries the fingerprints of its steps, and `apply` looks for its own.
//
// They are the comment's first line after its marker: `<!-- helmfile-gate plan 1 SEAL STEP STEP ... -->`. The seal
// is a hash of the pull request's number and of the text below. Each part of a step is hashed once more with the
// seal, so it is of no use on another pull request or above another text.
import { createHash } from 'node:crypto'
import type { MergedPullRequest } from '../github/approvals.ts'
import { PARTS, type Fingerprint, type FingerprintPart, type StepFingerprints } from '../plan/fingerprint.ts'

/** What the pull requests say of one step. */
interface Judgement {
  approvedBy?: number
  /** Where none approves it: the last that showed the release. */
  nearest?: Unapproved
}

interface Case {
  step: StepFingerprints
  judgement: Judgement
  /** No older pull request can change the judgement. */
  isClosed: boolean
}

export interface Unapproved {
  pullRequest: number
  /** `edited`: the comment is not as it was written. */
  differs: Exclude<FingerprintPart, 'objects'> | 'edited'
}

const LINE = /^<!-- helmfile-gate plan 1 ([\w.+/ ]+) -->\r?\n/
const KINDS = { first: 'f', change: 'c', none: 'n' }
const STEP_LENGTH = 66
/** They take about half of a comment. */
export const MAX_STEPS = 500

/** How much longer `withFingerprints` makes a text, at most. */
export function measureFingerprints(fingerprints: readonly Fingerprint[]): number {
  return (fingerprints.length + 1) * STEP_LENGTH
}

export function withFingerprints(
  text: string,
  pullRequest: number,
  fingerprints: readonly Fingerprint[],
): string {
  if (fingerprints.length === 0) return text
  const seal = computeSeal(pullRequest, text)
  const steps = fingerprints.map((fingerprint) => Object.values(encode(fingerprint, seal)).join('.'))
  return `<!-- helmfile-gate plan 1 ${[seal, ...steps].join(' ')} -->\n${text}`
}

/**
 * Judges each step. `pullRequests` are the newest first, and their comments are read only until all are approved.
 * `isMerge`: the merge of one of them started this deploy.
 */
export async function judgeSteps(
  steps: readonly StepFingerprints[],
  pullRequests: readonly MergedPullRequest[],
  isMerge: boolean,
): Promise<Judgement[]> {
  const cases = steps.map((step): Case => ({ step, judgement: {}, isClosed: false }))
  for (const pull of pullRequests) {
    const open = cases.filter(({ isClosed }) => !isClosed)
    if (open.length === 0) break
    const plans = (await pull.readComments()).flatMap((text) => parseComment(text, pull.number))
    for (const entry of open) {
      const { current, earlier, changesUnreviewedValues } = entry.step
      // What nobody reviewed may differ only in a deploy that a merge started.
      const own = isMerge ? [...current, ...earlier] : current
      const pairs = plans.flatMap(({ seal, isEdited, steps }) =>
        own.flatMap((fingerprint) => {
          const wanted = encode(fingerprint, seal)
          return steps
            .filter(({ release }) => release === wanted.release)
            .filter(({ kind }) => kind !== KINDS.none || (isMerge && changesUnreviewedValues))
            .map((shown) => ({
              shown,
              differs: isEdited ? ('edited' as const) : findDifference(shown, wanted),
            }))
        }),
      )
      const differences = pairs.flatMap(({ differs }) => differs ?? [])
      const differs = differences.find((part) => part !== 'state') ?? differences[0]
      if (differences.length < pairs.length) {
        entry.judgement = { approvedBy: pull.number }
        entry.isClosed = true
      } else if (differs) {
        entry.judgement = { nearest: { pullRequest: pull.number, differs }, ...entry.judgement }
        // The release was there since any older approval of its install, which is therefore used up.
        entry.isClosed =
          current[0]?.kind === 'first' && pairs.every(({ shown }) => shown.kind !== KINDS.first)
      }
    }
  }
  return cases.map(({ judgement }) => judgement)
}

type Encoded = Record<'release' | 'kind' | FingerprintPart, string>

/** Other inputs that render the very same objects are the same change, as after an edit to a shared values file. */
function findDifference(shown: Encoded, wanted: Encoded): Unapproved['differs'] | undefined {
  const differs = (part: FingerprintPart) => shown[part] !== wanted[part]
  const rendersAlike = wanted.objects !== '' && !differs('objects')
  const inputs = rendersAlike ? [] : (['chart', 'values'] as const)
  // A failed apply may have upgraded the CRDs already.
  const crds = wanted.crds ? (['crds'] as const) : []
  return (['state', ...inputs, 'settings', ...crds] as const).find(differs)
}

function encode(fingerprint: Fingerprint, seal: string): Encoded {
  const parts = PARTS.map((part) => [part, fingerprint[part] && shorten(seal + fingerprint[part])])
  return {
    release: shorten(fingerprint.release),
    kind: KINDS[fingerprint.kind],
    ...(Object.fromEntries(parts) as Record<FingerprintPart, string>),
  }
}

function parseComment(comment: string, pullRequest: number) {
  const [seal, ...words] = LINE.exec(comment)?.[1]?.split(' ') ?? []
  if (!seal) return []
  const steps = words.map((word) => {
    const fields = word.split('.')
    const names = ['release', 'kind', ...PARTS]
    return Object.fromEntries(names.map((name, index) => [name, fields[index] ?? ''])) as Encoded
  })
  return [{ seal, steps, isEdited: seal !== computeSeal(pullRequest, comment.replace(LINE, '')) }]
}

/** GitHub may change line ends and trim the text, so only its visible ASCII counts. */
function computeSeal(pullRequest: number, text: string): string {
  return shorten(`${pullRequest} ${text.replace(/[^!-~]/g, '')}`, 32)
}

function shorten(text: string, length = 8): string {
  return createHash('sha256').update(text).digest('base64').slice(0, length)
}
