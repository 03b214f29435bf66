import { resolve } from 'node:path'
import { configSchema, type Config } from '../model/config.ts'
import type { Options } from '../model/options.ts'
import { mistakesIn, readUserFile } from '../yaml/user-file.ts'
import { fieldsOf, isFields } from '../support/data.ts'
import { badInput } from '../support/failure.ts'
import { isFile } from '../support/files.ts'
import { readConfigInputs, refuseOtherInputs } from './config-inputs.ts'
import { DEFAULT_CONFIG } from './input-table.ts'

/** The file that `config` names; without one, the default in the working directory or at the root, if any. */
export function readConfig(options: Options, root: string): Config {
  const file = options.config
    ? resolve(options.workingDirectory, options.config)
    : [options.workingDirectory, root].map((folder) => resolve(folder, DEFAULT_CONFIG)).find(isFile)
  if (!file) return configSchema.parse({})

  const source = readUserFile(file, 'config file')
  // A key with nothing under it is as good as absent, and an `x-` key is a place for anchors.
  const keys = Object.entries(fieldsOf(source.data)).filter(
    ([key, value]) => value !== null && !key.startsWith('x-'),
  )
  refuseOtherInputs(source)
  const parsed = configSchema.safeParse(isFields(source.data) ? Object.fromEntries(keys) : source.data)
  if (parsed.success)
    return { ...parsed.data, file, inputs: readConfigInputs(source, file, options.workingDirectory) }

  const mistakes = mistakesIn(source, configSchema, parsed.error)
  const lines = mistakes.map(({ message, place }, index) =>
    index ? `Line ${place.line ?? 1}: ${message}` : message,
  )
  throw badInput(lines.join('\n'), mistakes[0]?.place)
}
