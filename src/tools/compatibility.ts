import semver from 'semver'
import { badInput } from '../base/failure.ts'
import { DEFAULT_VERSIONS } from './tools.ts'

/** Exact versions. One that is not needed, or not known yet, is left out. */
interface Versions {
  helm?: string
  helmfile?: string
  helmDiff?: string
}

const NAMES = { helm: 'helm', helmfile: 'helmfile', helmDiff: 'helm-diff' } as const
const TOOLS = ['helm', 'helmfile', 'helmDiff'] as const

/** Versions in all the ranges of a row cannot work together. */
const CONFLICTS: (Versions & { why: string })[] = [
  { helm: '<3', why: 'Helm 3 or later is needed' },
  { helmfile: '<1.1', why: 'helmfile 1.1 or later is needed' },
  { helmfile: '1.2.x', why: 'helmfile 1.2 applies state files in parallel, with no way to keep their order' },
  { helm: '>=4', helmfile: '<1.2', why: 'Helm 4 needs helmfile 1.3 or later' },
  { helm: '>=4', helmDiff: '<3.14', why: 'Helm 4 needs helm-diff 3.14 or later' },
  { helm: '>=3 <3.18', helmDiff: '>=3.13', why: 'helm-diff 3.13 and later need Helm 3.18 or later' },
]

const BEFORE_HELM_3_18 = { helmfile: '1.1.3', helmDiff: '3.12.3' }

/** Throws unless the versions can work together, and then names a set that can, with the same helm. */
export function checkCompatible(versions: Versions): void {
  const conflicts = CONFLICTS.filter((row) =>
    TOOLS.every((tool) => row[tool] === undefined || isWithin(versions[tool], row[tool])),
  )
  if (conflicts.length === 0) return

  const reasons = conflicts.map((row) => {
    const culprits = TOOLS.filter((tool) => row[tool]).map((tool) => `${NAMES[tool]} ${versions[tool] ?? ''}`)
    return `Cannot use ${culprits.join(' with ')}: ${row.why}.`
  })
  const working = {
    ...DEFAULT_VERSIONS,
    ...(isWithin(versions.helm, '>=3') && { helm: versions.helm }),
    ...(isWithin(versions.helm, '>=3 <3.18') && BEFORE_HELM_3_18),
  }
  const inputs = TOOLS.map((tool) => `${NAMES[tool]}-version: ${working[tool]}`)
  throw badInput(`${reasons.join(' ')} These work together: ${inputs.join(', ')}.`)
}

/** A release candidate counts as its release. */
export function isWithin(version: string | undefined, range: string): boolean {
  return semver.satisfies(semver.coerce(version) ?? '', range)
}
