// Tunes V8 for a program that runs for seconds.
import { setFlagsFromString } from 'node:v8'

/**
 * By default a run spends up to a quarter of its CPU time optimizing code that it is soon done with, while helm
 * waits for that core. Code that is really hot still gets there.
 */
const OPTIMIZE_LATER = {
  node20: '--interrupt-budget=1000000',
  node22: '--invocation-count-for-maglev=5000 --invocation-count-for-turbofan=20000',
}
/** The space for new objects would grow to 128 MB, nearly all of it garbage. */
const SMALL_NURSERY = '--semi-space-growth-factor=1'

/** Call it once the imports have loaded: with other flags, V8 refuses the compiled code of Node's own modules. */
export function tuneEngine(): void {
  const major = parseInt(process.versions.node)
  if (major === 20) setFlagsFromString(`${OPTIMIZE_LATER.node20} ${SMALL_NURSERY}`)
  if (major >= 22) setFlagsFromString(`${OPTIMIZE_LATER.node22} ${SMALL_NURSERY}`)
}
