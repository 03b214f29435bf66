// The helmfile runs that the inputs ask for.
import { resolve } from 'node:path'
import { badInput } from '../base/failure.ts'
import { isFileOrFolder, isRemote } from '../base/files.ts'
import type { Env } from '../base/process.ts'
import type { Target } from '../helmfile/run.ts'
import { findEntryPoint } from '../helmfile/states.ts'
import type { Options } from '../settings/input-table.ts'
import { EVERY_ENVIRONMENT } from '../settings/inputs.ts'

/** Each entry file in each environment; none when there is only a catalogue. */
export function listTargets(options: Options, env: Env): Target[] {
  const { files, workingDirectory, chartsFile, command } = options
  const missing = files.find((file) => !isRemote(file) && !isFileOrFolder(resolve(workingDirectory, file)))
  if (missing) throw badInput(`file: ${missing} does not exist in the working directory.`)
  if (files.length === 0 && !findEntryPoint(undefined, workingDirectory, env)) {
    if (chartsFile && command === 'validate') return []
    const message =
      'The working directory has no helmfile.yaml, helmfile.yaml.gotmpl or helmfile.d. Check out the repository first, or set working-directory or file.'
    throw badInput(message)
  }
  const named = options.environments.filter((name) => name !== EVERY_ENVIRONMENT)
  const environments = named.length > 0 ? named : [env.HELMFILE_ENVIRONMENT || 'default']
  return environments.flatMap((environment) =>
    (files.length > 0 ? files : [undefined]).map((file) => ({ file, environment })),
  )
}
