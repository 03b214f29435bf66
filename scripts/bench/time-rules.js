// Loaded before the command line, it times each manifest rule and prints the times when the run ends.
import '../../src/commands/run.ts'
import '../../src/commands/validate.ts'
import { MANIFEST_RULES } from '../../src/checks/all-rules.ts'

// Reading the source takes longer than reading the bundle, and would make the rules' share look smaller.
const started = performance.now()
const rules = {}

for (const rule of MANIFEST_RULES) {
  const { check, prepare } = rule
  const time = (rules[rule.id] = { seconds: 0, processor: 0 })
  const timed =
    (work) =>
    (...args) => {
      const [before, usage] = [performance.now(), process.threadCpuUsage()]
      const result = work(...args)
      const { user, system } = process.threadCpuUsage(usage)
      time.seconds += (performance.now() - before) / 1000
      time.processor += (user + system) / 1e6
      return result
    }
  rule.check = timed((stack) => [...check(stack)])
  rule.prepare = prepare && timed(prepare)
}

process.on('exit', () =>
  console.error(JSON.stringify({ seconds: (performance.now() - started) / 1000, rules })),
)
