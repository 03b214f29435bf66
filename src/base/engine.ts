// Tunes V8 for a program that runs for seconds. Each entry point imports this before anything else.
import { setFlagsFromString } from 'node:v8'

const FLAGS = [
  // By default a run spends a sixth of its CPU time optimizing code that it is soon done with, while helm
  // waits for that core. Code that is really hot still gets there.
  '--invocation-count-for-maglev=5000',
  '--invocation-count-for-turbofan=20000',
  // The space for new objects would grow to 128 MB, nearly all of it garbage.
  '--semi-space-growth-factor=1',
]

// Node 20 lacks the first two, and does not need the third.
if (parseInt(process.versions.node) >= 22) setFlagsFromString(FLAGS.join(' '))
