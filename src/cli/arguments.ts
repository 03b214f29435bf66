// The command line's arguments, as the action's inputs.
import type { Emit } from '../commands/emit.ts'
import { COMMANDS } from '../model/options.ts'
import { DEFAULTS, type InputName, type Inputs } from '../settings/inputs.ts'
import { badInput } from '../support/failure.ts'
import { didYouMean } from '../support/words.ts'

const FORMATS = ['text', 'json', 'markdown'] as const

export interface Request {
  inputs: Inputs
  format: (typeof FORMATS)[number]
  emit?: Emit
}

const EMITS: Record<string, Emit['what'] | undefined> = { 'emit-ref': 'ref', 'emit-values': 'values' }
const SHORT: Record<string, string> = {
  '-f': 'file',
  '-e': 'environment',
  '-l': 'selector',
  '-C': 'working-directory',
}
const LISTS = [
  'file',
  'environment',
  'selector',
  'helmfile-flags',
  'api-versions',
  'env',
  'secret-env',
  'helm-plugins',
  'checksums',
]
const NAMES = [...Object.keys(DEFAULTS).filter((name) => name !== 'command'), 'format']
const FLAGS = NAMES.map((name) => `--${name}`)

export const USAGE = `Usage: helmfile-gate <command> [--<input> value]...

Commands:
  validate          Check every pin, render, and check the manifests and lockstep contracts
  plan              Validate, then show what would change in the cluster
  apply             Validate, then apply one release at a time
  rehearse          Validate, then deploy to a throwaway control plane
  setup             Install the tools, and print the shell lines that make them usable
  emit-ref NAME     Print one pin as: <ref> <version> <namespace> <repo_url>
  emit-values NAME  Print one pin's values

Inputs are those of the action; repeat one that is a list:
${FLAGS.join(' ').replace(/(.{1,100})(?: |$)/g, '  $1\n')}
  -f, -e, -l and -C stand for --file, --environment, --selector and --working-directory.
  --format is ${FORMATS.join(', ')}.

Exit code 0: passed. 1: findings or a failed apply. 2: unusable input or tools.
`

/** Throws a Failure. */
export function parseArguments(args: string[]): Request {
  const given: Record<string, string> = {}
  const words: string[] = []
  const queue = [...args]
  for (let arg = queue.shift(); arg !== undefined; arg = queue.shift()) {
    const [, flag, attached] = /^(-[^=]+)(?:=(.*))?$/s.exec(arg) ?? []
    if (flag === undefined) {
      words.push(arg)
      continue
    }
    const name = SHORT[flag] ?? flag.replace(/^--/, '')
    if (!NAMES.includes(name)) throw badInput(`${flag} is not an input.${didYouMean(flag, FLAGS)}`)
    const isSwitch = DEFAULTS[name as InputName] === 'false' && !/^(true|false)$/i.test(queue[0] ?? '')
    const value = attached ?? (isSwitch ? 'true' : queue.shift())
    if (value === undefined) throw badInput(`${flag} needs a value.`)
    given[name] = LISTS.includes(name) && name in given ? `${given[name] ?? ''}\n${value}` : value
  }

  const [command = '', ...operands] = words
  const commands = [...COMMANDS, ...Object.keys(EMITS)]
  const mistake = command ? `"${command}" is not a command` : 'Name a command'
  if (!commands.includes(command))
    throw badInput(`${mistake}.${didYouMean(command, commands) || ' See --help.'}`)
  const what = EMITS[command]
  const name = what && operands.shift()
  if (what && !name) throw badInput(`${command} needs the name of a release or catalogue entry.`)
  if (operands.length > 0)
    throw badInput(`${command} takes no further argument; name a helmfile with --file.`)

  const { format: wanted = 'text', ...inputs } = given
  const format = FORMATS.find((one) => one === wanted)
  if (!format) throw badInput(`--format is one of ${FORMATS.join(', ')}.`)
  if (!what || !name) return { inputs: { ...inputs, command }, format }
  return { inputs: { ...inputs, mode: what === 'ref' ? 'offline' : 'render' }, format, emit: { what, name } }
}
