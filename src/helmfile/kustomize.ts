// helmfile runs kustomize for patches, transformers and kustomize folders. A hook or a remote folder can bring
// such a need unseen, so it is installed when helmfile first calls it.
import { writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { quoteForShell } from '../base/words.ts'

/** What the script asks the relay. The answer is the path of the real program. */
export const FIND_KUSTOMIZE = 'find-kustomize'

/** Puts a script of that name into the folder beside the relay that comes first on helmfile's `PATH`. */
export function offerKustomize(relay: string): void {
  const script = `#!/bin/sh\nreal=$(${quoteForShell(relay)} ${FIND_KUSTOMIZE} </dev/null) && exec "$real" "$@"\n`
  writeFileSync(join(dirname(relay), 'bin', 'kustomize'), script, { mode: 0o700 })
}
