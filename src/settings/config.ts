import { resolve } from 'node:path'
import { fieldsOf, isFields } from '../base/data.ts'
import { badInput } from '../base/failure.ts'
import { isFile } from '../base/files.ts'
import type { Finding } from '../base/finding.ts'
import { admits } from '../base/glob.ts'
import { mistakesIn, readUserFile } from '../base/yaml/user-file.ts'
import { readConfigInputs, refuseOtherInputs } from './config-inputs.ts'
import type { Config, ConfigSchema } from './config-schema.ts'
import { DEFAULT_CONFIG, type Options } from './input-table.ts'

/** The file that `config` names; without one, the default in the working directory or at the root, if any. */
export function readConfig(
  options: Pick<Options, 'config' | 'workingDirectory'>,
  root: string,
  configSchema: ConfigSchema,
): Config {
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

type Subject = Omit<Finding, 'severity' | 'message'>

export function findException({ exceptions }: Pick<Config, 'exceptions'>, finding: Subject) {
  const keys = ['release', 'namespace', 'environment', 'object'] as const
  return exceptions.find(
    (exception) =>
      exception.rule.includes(finding.rule) && keys.every((key) => admits(exception[key], finding[key])),
  )
}

/** Whether the config excepts such a finding, or turns its rule off. */
export function isSilenced(config: Pick<Config, 'exceptions' | 'rules'>, finding: Subject): boolean {
  return config.rules[finding.rule] === 'off' || findException(config, finding) !== undefined
}
