// Reads the config file. Its `inputs` stand in for those that the step or the command line leaves out.
import { dirname, relative, resolve } from 'node:path'
import { at, fieldsOf, isFields, textOf, type Path } from '../base/data.ts'
import { badInput, messageOf } from '../base/failure.ts'
import { isFile, isRemote } from '../base/files.ts'
import type { Finding } from '../base/finding.ts'
import { admits } from '../base/glob.ts'
import type { Env } from '../base/process.ts'
import { mistakesIn, readUserFile, type UserFile } from '../base/yaml/user-file.ts'
import { configSchema, type Config } from './config-schema.ts'
import { CONFIG_INPUTS, DEFAULT_CONFIG, INPUTS, type InputName, type Options } from './input-table.ts'
import { parseInput, type Inputs } from './inputs.ts'

/** The file that `config` names; without one, the default in the working directory or at the root, if any. */
export function readConfig(options: Pick<Options, 'config' | 'workingDirectory'>, root: string): Config {
  const defaults = [options.workingDirectory, root].map((folder) => resolve(folder, DEFAULT_CONFIG))
  const file = options.config ? resolve(options.workingDirectory, options.config) : defaults.find(isFile)
  // To pass over it would drop its clusters and its contracts without a word.
  const misnamed = !file && defaults.map((path) => path.replace(/yaml$/, 'yml')).find(isFile)
  if (misnamed)
    throw badInput(`Rename this file to ${DEFAULT_CONFIG}, or name it in the config input.`, {
      file: misnamed,
    })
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

/** Whoever sets one of helmfile's own variables has chosen too, and must not get the config's choice. */
const VARIABLES: Inputs = { environment: 'HELMFILE_ENVIRONMENT', file: 'HELMFILE_FILE_PATH' }

/** Says why, where the schema would only call the key unknown. */
function refuseOtherInputs(source: UserFile): void {
  const given = fieldsOf(at(source.data, 'inputs'))
  const other = Object.values(INPUTS).find(({ name, inConfig }) => !inConfig && Object.hasOwn(given, name))
  if (!other) return
  const allowed = CONFIG_INPUTS.map(({ name }) => name).join(', ')
  throw badInput(
    `inputs: ${other.name} belongs in the workflow or on the command line. A pull request can edit this file, so it takes only what describes the stack: ${allowed}.`,
    source.placeOf(['inputs', other.name]),
  )
}

/** Gives each as a step would, with its paths taken from the config's folder to the working directory. */
function readConfigInputs(source: UserFile, file: string, workingDirectory: string): Config['inputs'] {
  const rebase = (path: string) =>
    !path || path.startsWith('#') || isRemote(path)
      ? path
      : relative(workingDirectory, resolve(dirname(file), path)) || '.'
  // A number is taken as it is written, so that 1.30 does not become 1.3.
  const textAt = (path: Path) => source.outline.find(path).text ?? textOf(at(source.data, ...path))

  const pairs = CONFIG_INPUTS.flatMap((input) => {
    const path = ['inputs', input.name]
    const value = at(source.data, ...path)
    if (value === undefined) return []
    const items = Array.isArray(value) ? value.map((_, index) => textAt([...path, index])) : [textAt(path)]
    const lines = items.flatMap((item) => item.split('\n')).map((line) => line.trim())
    const text = (input.inConfig === 'paths' ? lines.map(rebase) : lines).join('\n')
    try {
      parseInput(input, workingDirectory, text)
    } catch (error) {
      throw badInput(`inputs.${messageOf(error)}`, source.placeOf(path))
    }
    return [[input.name, text] as const]
  })
  return Object.fromEntries(pairs)
}

/** Those of the config's inputs that nothing else gives. */
export function findFallbacks(given: Inputs, config: Config, env: Env): Inputs {
  const isOpen = (name: InputName) => !given[name]?.trim() && !env[VARIABLES[name] ?? '']
  return Object.fromEntries(Object.entries(config.inputs).filter(([name]) => isOpen(name as InputName)))
}
