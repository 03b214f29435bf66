// Leaves the tools and the command line usable in the job's later steps.
import { writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as core from '@actions/core'
import { newFolder } from '../base/files.ts'
import { quoteForShell } from '../base/words.ts'
import type { Tools } from '../tools/tools.ts'

/** The command line takes the tools that this step chose, unless it is told otherwise. */
const THESE_TOOLS = '--helm-version=system --helmfile-version=system --helm-diff-version=system'

export function exposeTools(tools: Tools, temp: string): void {
  const folder = newFolder(temp, 'helmfile-gate-bin')
  const program = [process.execPath, join(dirname(process.argv[1] ?? ''), 'cli', 'index.js')]
  const script = `#!/bin/sh\nexec ${program.map(quoteForShell).join(' ')} ${THESE_TOOLS} "$@"\n`
  writeFileSync(join(folder, 'helmfile-gate'), script, { mode: 0o755 })
  if (process.platform === 'win32')
    writeFileSync(join(folder, 'helmfile-gate.cmd'), `@"${program.join('" "')}" ${THESE_TOOLS} %*\r\n`)

  for (const path of [folder, ...tools.paths]) core.addPath(path)
  for (const [name, value] of Object.entries(tools.env)) core.exportVariable(name, value)
}
