#!/usr/bin/env node
// The command line. The report goes to standard output, and progress to standard error.
import { homedir, tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { createInterface } from 'node:readline'
import { isatty } from 'node:tty'
import { COMMANDS } from '../base/commands.ts'
import { tuneEngine } from '../base/engine.ts'
import { describeMachineFault, messageOf } from '../base/failure.ts'
import { CRASHES, inert, oneLine } from '../base/log.ts'
import { Secrets } from '../base/secrets/secrets.ts'
import { quoteForShell } from '../base/words.ts'
import { cancellation } from '../commands/cancellation.ts'
import { logCalls } from '../commands/debug.ts'
import { runToReport, type Edge, type Ending } from '../commands/run.ts'
import type { RedactedReport } from '../report/gate.ts'
import { renderJson } from '../report/json.ts'
import { changesText, terminalText } from '../report/terminal.ts'
import { parseInputs } from '../settings/inputs.ts'
import { parseArguments, type Invocation } from './arguments.ts'

const { env, stdout, stderr } = process
const write = stdout.write.bind(stdout)
const print = (text: string) => new Promise((resolve) => write(text, resolve))
const note = (text: string) => void stderr.write(`${inert(text)}\n`)

async function main(args: string[]): Promise<number> {
  const invocation = parseArguments(args)
  if (typeof invocation === 'string') {
    await print(invocation)
    return 0
  }
  const { inputs, emit } = invocation
  if (emit && inputs['charts-file']) {
    const { emitFromCatalogue } = await import('../commands/emit.ts')
    await print(emitFromCatalogue(parseInputs(inputs, process.cwd()), emit))
    return 0
  }

  // The tool cache reads these two, and writes a runner's debug commands to standard output.
  const ownCache = join(env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'helmfile-gate')
  const cache = (env.RUNNER_TOOL_CACHE ||= ownCache)
  const temp = env.RUNNER_TEMP || (inputs.command === 'setup' ? cache : tmpdir())
  env.RUNNER_TEMP = temp
  stdout.write = () => true
  for (const stream of [stdout, stderr]) stream.on('error', () => undefined)

  const progress = emit ? () => undefined : note
  const log = { info: progress, section: progress, mask: () => undefined }
  const secrets = new Secrets()
  if (invocation.debug || env.RUNNER_DEBUG === '1')
    logCalls({ ...log, info: (text) => note(`debug: ${oneLine(text)}`) }, secrets)
  const edge: Edge = { cwd: process.cwd(), env, temp, log, secrets, signal: cancellation() }
  if (!invocation.yes && isatty(0)) edge.ask = (question) => ask(question, edge.signal)
  let emitted = ''
  const ending = await runToReport(
    inputs,
    edge,
    emit &&
      (async (context) => {
        const { emitFromHelmfile } = await import('../commands/emit.ts')
        emitted = await emitFromHelmfile(context, emit)
      }),
  )
  if (emit) for (const { message } of ending.report.findings) note(message)
  await print(emit ? emitted : await show(ending, invocation))
  return exitCodeOf(ending.report)
}

/** The end of the input is an empty answer. */
async function ask(question: string, signal: AbortSignal): Promise<string> {
  stderr.write(question)
  for await (const line of createInterface({ input: process.stdin, signal })) return line.trim()
  return ''
}

async function show({ report, tools, options }: Ending, { format }: Invocation): Promise<string> {
  if (format === 'json') return renderJson(report)
  if (format === 'sarif') return (await import('../report/sarif.ts')).renderSarif(report)
  if (format === 'markdown')
    return (await import('../report/summary.ts')).renderSummary(report, { limit: Number.MAX_SAFE_INTEGER })
  if (report.command === 'setup' && tools) {
    const path =
      tools.paths.length > 0 ? [`PATH=${quoteForShell(tools.paths.join(delimiter))}${delimiter}"$PATH"`] : []
    const variables = Object.entries(tools.env).map(([name, value]) => `${name}=${quoteForShell(value)}`)
    return [...path, ...variables].map((line) => `export ${line}\n`).join('')
  }
  const isPreview = COMMANDS[report.command].cluster !== 'changes' || options?.dryRun
  const changes = report.changed && isPreview ? `${inert(changesText(report))}\n` : ''
  return changes + terminalText(report, { colour: stdout.isTTY && !env.NO_COLOR })
}

function exitCodeOf({ result, failureReason }: RedactedReport): number {
  if (result === 'passed') return 0
  return ['bad-input', 'install-failed', 'untrusted-code'].includes(failureReason ?? '') ? 2 : 1
}

tuneEngine()
// An interrupted helm may be left to finish its rollback, so the process does not wait for its children.
process.exit(
  await main(process.argv.slice(2)).catch((error: unknown) => {
    CRASHES.publish(error)
    note(describeMachineFault(error) ?? messageOf(error))
    return 2
  }),
)
