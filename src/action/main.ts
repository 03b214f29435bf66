// The action: inputs in; annotations, summary, comment and outputs out.
import { writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import * as core from '@actions/core'
import { tuneEngine } from '../base/engine.ts'
import { describeMachineFault, messageOf } from '../base/failure.ts'
import { newFolder } from '../base/files.ts'
import { CRASHES, inert, oneLine } from '../base/log.ts'
import { Secrets } from '../base/secrets/secrets.ts'
import { quoteForShell } from '../base/words.ts'
import { cancellation } from '../commands/cancellation.ts'
import { logCalls } from '../commands/debug.ts'
import { runToReport } from '../commands/run.ts'
import type { LogSink } from '../report/gate.ts'
import { DEFAULTS, type Inputs } from '../settings/inputs.ts'
import type { Tools } from '../tools/tools.ts'
import { isPartOfOutput } from './outputs.ts'

const PLAIN_KUBECONFIG =
  'The runner masks each line of a secret, such as "kind: Config", in the log and the summary. Store the kubeconfig as base64 to keep them readable.'

const { env } = process
let isInGroup = false

function toVariable(input: string): string {
  return `INPUT_${input.toUpperCase()}`
}

function endGroup(): void {
  if (isInGroup) core.endGroup()
  isInGroup = false
}

const log: LogSink = {
  info: (text) => core.info(inert(text)),
  section: (title) => {
    endGroup()
    core.startGroup(oneLine(inert(title)))
    isInGroup = true
  },
  mask: (credential) => {
    if (!isPartOfOutput(credential)) core.setSecret(credential)
  },
}

/** The command line takes the tools that this step chose, unless it is told otherwise. */
const THESE_TOOLS = '--helm-version=system --helmfile-version=system --helm-diff-version=system'

/** Leaves the tools and the command line usable in the job's later steps. */
function exposeTools(tools: Tools, temp: string): void {
  const folder = newFolder(temp, 'helmfile-gate-bin')
  const program = [process.execPath, join(dirname(process.argv[1] ?? ''), 'cli', 'index.js')]
  const script = `#!/bin/sh\nexec ${program.map(quoteForShell).join(' ')} ${THESE_TOOLS} "$@"\n`
  writeFileSync(join(folder, 'helmfile-gate'), script, { mode: 0o755 })
  if (process.platform === 'win32')
    writeFileSync(join(folder, 'helmfile-gate.cmd'), `@"${program.join('" "')}" ${THESE_TOOLS} %*\r\n`)

  for (const path of [folder, ...tools.paths]) core.addPath(path)
  for (const [name, value] of Object.entries(tools.env)) core.exportVariable(name, value)
}

async function main(): Promise<boolean> {
  // `getInput` cannot tell an empty input from an absent one, and an empty plan-digest must be refused.
  const given = Object.entries(DEFAULTS).map(([name, fallback]) => {
    const text = env[toVariable(name)]
    // The runner fills in each default, which must not win over the config.
    return [name, text === fallback ? undefined : text] as const
  })
  const inputs: Inputs = Object.fromEntries(given)
  const temp = (env.RUNNER_TEMP ||= tmpdir())
  env.RUNNER_TOOL_CACHE ||= join(temp, 'tool-cache')
  const signal = cancellation()
  const secrets = new Secrets()
  if (core.isDebug()) logCalls({ ...log, info: (text) => core.debug(oneLine(inert(text))) }, secrets)

  if (inputs.kubeconfig?.trim().includes('\n')) core.info(PLAIN_KUBECONFIG)

  const cwd = env.GITHUB_WORKSPACE ?? process.cwd()
  // Any other variable is the step's own, whatever its name.
  const ofInputs = new Set(Object.keys(DEFAULTS).map(toVariable))
  const ofStep = Object.fromEntries(Object.entries(env).filter(([name]) => !ofInputs.has(name)))
  const ending = await runToReport(inputs, { cwd, env: ofStep, temp, log, secrets, signal })
  endGroup()
  if (ending.report.command === 'setup' && ending.tools) exposeTools(ending.tools, temp)
  const { publish } = await import('./publish.ts')
  await publish(ending, { temp, secrets, signal })
  return ending.report.result === 'passed'
}

tuneEngine()
const passed = await main().catch((error: unknown) => {
  CRASHES.publish(error)
  core.error(inert(describeMachineFault(error) ?? messageOf(error)))
  return false
})
// An interrupted helm may be left to finish its rollback, so the process does not wait for its children.
process.stdout.write('', () => process.exit(passed ? 0 : 1))
