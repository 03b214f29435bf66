// release-orphaned: the releases that the stack's records know, and that it no longer declares.
import { isFile } from '../../base/files.ts'
import { findingOn, type RawFinding } from '../../base/finding.ts'
import type { Orphan } from '../../helm/run.ts'

export function describeOrphan({ name, namespace, environment, kubeContext, file }: Orphan): RawFinding {
  const message = `This stack deployed ${name} to the namespace ${namespace} and no longer declares it, so it runs on and nothing updates it. To uninstall it, apply with prune: true, or declare it with installed: false for one apply.`
  return findingOn(
    { name, namespace, environment, kubeContext },
    { rule: 'release-orphaned', severity: 'warning', message },
    isFile(file) ? { file, line: 1 } : undefined,
  )
}
