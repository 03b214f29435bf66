// Reads the inputs, which the action and the command line both give as text by name.
import { isDeepStrictEqual } from 'node:util'
import { badInput, Failure, messageOf } from '../base/failure.ts'
import { INPUTS, type Input, type InputName, type Options } from './input-table.ts'

export type Inputs = Partial<Record<InputName, string>>

export const EVERY_ENVIRONMENT = '*'

export const DEFAULTS = Object.fromEntries(
  Object.values(INPUTS).map((input) => [input.name, input.default ?? '']),
) as Required<Inputs>

export function parseInputs(inputs: Inputs, cwd: string): Options {
  if (inputs['plan-digest']?.trim() === '')
    throw badInput(
      "plan-digest: it is empty. Check the name of the plan job's output, or write none to apply without a plan.",
    )
  if (inputs.command?.trim().toLowerCase() === 'sync')
    throw badInput('command: there is no sync. Write "command: apply" with "redeploy: all".')
  const entries = Object.entries(INPUTS) as [keyof Options, Input][]
  const options = Object.fromEntries(
    entries.map(([key, input]) => [key, parseInput(input, cwd, inputs[input.name as InputName])]),
  ) as Options

  const { command } = options
  for (const [key, input] of entries)
    if (
      input.commands?.includes(command) === false &&
      options[key] !== false &&
      !isDeepStrictEqual(options[key], parseInput(input, cwd))
    )
      throw badInput(`${input.name}: it is for ${input.commands.join(' and ')}, not ${command}.`)
  if (options.environments.includes(EVERY_ENVIRONMENT) && command !== 'validate')
    throw badInput(`environment: * is for validate. ${command} takes one environment, so name it.`)
  if (options.environments.length > 1 && command !== 'validate')
    throw badInput(`environment: ${command} takes one environment. Use a matrix for several.`)
  if (options.manifestsDir && options.mode !== 'render')
    throw badInput(`manifests-dir: it needs mode render, not ${options.mode}.`)
  if (options.baseRef && options.mode !== 'render')
    throw badInput(`base-ref: it needs mode render, not ${options.mode}.`)
  if (options.approval === 'environment' && !options.githubEnvironment)
    throw badInput('approval: environment needs github-environment, the GitHub environment of this job.')
  if (options.approval === 'pull-request' && command === 'rollback')
    throw badInput('approval: no pull request shows a rollback. Give environment or none.')
  return options
}

export function parseInput(input: Input, cwd: string, text = ''): unknown {
  try {
    return input.parse(text.trim() || (input.default ?? ''), cwd)
  } catch (error) {
    throw error instanceof Failure ? error : badInput(`${input.name}: ${messageOf(error)}`)
  }
}
