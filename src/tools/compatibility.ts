import semver from 'semver'
import { badInput } from '../base/failure.ts'
import { BUILT_IN, TOOL_NAMES, type ToolName } from './tools.ts'

/** Exact versions. One that is not needed, or not known yet, is left out. */
export type Versions = Partial<Record<ToolName, string>>

/** Versions in all the ranges of a row cannot work together. */
const CONFLICTS: (Versions & { why: string })[] = [
  { helm: '<3', why: 'Helm 3 or later is needed' },
  { helmfile: '<1.1', why: 'helmfile 1.1 or later is needed' },
  { helmfile: '1.2.x', why: 'helmfile 1.2 applies state files in parallel, with no way to keep their order' },
  { helm: '>=4', helmfile: '<1.2', why: 'Helm 4 needs helmfile 1.3 or later' },
  { helm: '>=4', 'helm-diff': '<3.14', why: 'Helm 4 needs helm-diff 3.14 or later' },
  { helm: '>=3 <3.18', 'helm-diff': '>=3.13', why: 'helm-diff 3.13 and later need Helm 3.18 or later' },
  { sops: '<3.8', why: 'sops publishes checksums only since 3.8' },
]

/** A sentence for each reason why the versions cannot work together. With `about`, only those of that tool. */
export function listConflicts(versions: Versions, about?: ToolName): string[] {
  return CONFLICTS.flatMap((row) => {
    const tools = TOOL_NAMES.filter((tool) => row[tool])
    const holds = tools.every((tool) => isWithin(versions[tool], row[tool] ?? '')) && (!about || row[about])
    const culprits = tools.map((tool) => `${tool} ${versions[tool] ?? ''}`)
    return holds ? `Cannot use ${culprits.join(' with ')}: ${row.why}.` : []
  })
}

/** Throws unless the versions can work together, and then names a set that can, with the same helm. */
export function checkCompatible(versions: Versions): void {
  const conflicts = listConflicts(versions)
  if (conflicts.length === 0) return
  const helm = isWithin(versions.helm, '>=3') ? versions.helm : BUILT_IN.helm[0]
  const [helmfile, diff] = isWithin(helm, '<3.18')
    ? ['1.1.3', BUILT_IN['helm-diff'][1]]
    : [BUILT_IN.helmfile[0], BUILT_IN['helm-diff'][0]]
  throw badInput(
    `${conflicts.join(' ')} These work together: helm-version: ${helm ?? ''}, helmfile-version: ${helmfile}, helm-diff-version: ${diff}.`,
  )
}

/** A release candidate counts as its release. */
export function isWithin(version: string | undefined, range: string): boolean {
  return semver.satisfies(semver.coerce(version) ?? '', range)
}
