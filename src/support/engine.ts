// Tunes V8 for a program that runs for seconds. Each entry point imports this before anything else.
import { setFlagsFromString } from 'node:v8'

// By default a run spends a sixth of its CPU time optimizing code that it is soon done with, while helm waits
// for that core. Code that is really hot still gets there. Node 20 does not have these flags.
if (parseInt(process.versions.node) >= 22)
  setFlagsFromString('--invocation-count-for-maglev=5000 --invocation-count-for-turbofan=20000')
