// The command line's arguments, as the action's inputs.
import { readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { Command, CommanderError, Option } from 'commander'
import { COMMANDS } from '../base/commands.ts'
import { badInput } from '../base/failure.ts'
import { didYouMean } from '../base/words.ts'
import type { Emit } from '../commands/emit.ts'
import { INPUTS, type Input } from '../settings/input-table.ts'
import type { Inputs } from '../settings/inputs.ts'

const FORMATS = ['text', 'json', 'markdown', 'sarif'] as const

export interface Invocation {
  inputs: Inputs
  format: (typeof FORMATS)[number]
  debug: boolean
  yes?: boolean
  emit?: Emit
}

/** The action's commands, and two that only the command line has. */
const SUBCOMMANDS: Record<string, { summary: string; examples: string[]; emits?: Emit['what'] }> = {
  ...COMMANDS,
  'emit-ref': {
    summary: 'Print the pin of one release or catalogue entry as: <ref> <version> <namespace> <repo_url>',
    examples: ['web -e production', 'web --charts-file charts.yaml'],
    emits: 'ref',
  },
  'emit-values': {
    summary: 'Print the values of one release or catalogue entry, secrets included.',
    examples: ['web -e production'],
    emits: 'values',
  },
}
const FLAGS = Object.values(INPUTS).filter(({ name }) => name !== 'command')
const EXIT_CODES = 'Exit code 0: passed. 1: findings or a failed apply. 2: unusable input or tools.'

/** Gives the text to print when the user asked for help or the version. Throws a Failure. */
export function parseArguments(args: string[]): Invocation | string {
  let printed = ''
  const inputs: Record<string, string> = {}
  const program = defineProgram(inputs, (text) => (printed += text))
  try {
    program.parse(args.map(respell), { from: 'user' })
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error
    if (error.exitCode === 0) return printed
    if (!program.opts().version) throw badInput(explain(error, program))
  }
  if (program.opts().version) return `${readVersion()}\n`

  const format = FORMATS.find((name) => name === program.opts().format)
  if (!format) throw badInput(`--format is one of ${FORMATS.join(', ')}.`)
  const [command = '', name = ''] = program.args
  const what = SUBCOMMANDS[command]?.emits
  const debug = program.opts().debug === true
  if (!what)
    return {
      inputs: { ...inputs, command },
      format,
      debug,
      ...(program.opts().yes === true && { yes: true }),
    }
  return {
    inputs: { ...inputs, mode: what === 'ref' ? 'offline' : 'render' },
    format,
    debug,
    emit: { what, name },
  }
}

/** Every flag belongs to the program, so that it may stand before the command as well as after it. */
function defineProgram(inputs: Record<string, string>, print: (text: string) => void): Command {
  const program = new Command('helmfile-gate')
    .description('Validate, plan, rehearse and apply a helmfile stack.')
    .configureOutput({ writeOut: print, writeErr: () => undefined })
    .exitOverride()
    .option('--format <format>', `What to print: ${FORMATS.join(', ')}.`, 'text')
    .option(
      '--debug',
      'Show each call that is made and how long it took, and the stack trace of an internal error, with secrets hidden.',
    )
    .option('-y, --yes', 'For destroy: do not ask first.')
    .option('-V, --version', 'Print the version.')
    .addHelpText('afterAll', `\n${EXIT_CODES}`)
  for (const input of FLAGS)
    program.addOption(defineFlag(input)).on(`option:${input.name}`, (value: string) => {
      const before = input.parse.shape === 'list' ? inputs[input.name] : undefined
      inputs[input.name] = before === undefined ? value : `${before}\n${value}`
    })

  for (const [name, { summary, examples, emits }] of Object.entries(SUBCOMMANDS)) {
    const foreign = FLAGS.filter(({ commands }) => commands?.every((command) => command !== name))
    const flags = program.options.filter((flag) => !foreign.some((input) => input.name === flag.name()))
    program
      .command(emits ? `${name} <name>` : name)
      .description(summary)
      .configureHelp({ visibleOptions: () => flags })
      .addHelpText('after', ['\nExamples:', ...examples].join(`\n  helmfile-gate ${name} `))
  }
  return program
}

function defineFlag({ name, short, parse, description, default: fallback }: Input): Option {
  const text = description.replace(', one a line', '').replaceAll('`', '')
  const repeat = parse.shape === 'list' ? ' Repeat the flag for each.' : ''
  const flags = `${short ? `-${short}, ` : ''}--${name} ${parse.shape === 'switch' ? '[true|false]' : '<value>'}`
  return new Option(flags, text + repeat).default(fallback, fallback)
}

/** commander would take the command for the value of a switch, and the `=` of `-e=prod` for part of a value. */
function respell(arg: string, index: number, args: string[]): string {
  if (arg === 'help' && index === args.length - 1) return '--help'
  const isBare = !/^(?:true|false)$/i.test(args[index + 1] ?? '')
  for (const { name, short, parse } of FLAGS) {
    if (parse.shape === 'switch' && arg === `--${name}` && isBare) return `${arg}=true`
    if (short && arg.startsWith(`-${short}=`)) return `--${name}${arg.slice(2)}`
  }
  return arg
}

function explain({ code, message }: CommanderError, { args: [command = ''], options }: Command): string {
  // The flag is cut off before its value, which may be a secret.
  const flag = /(?<=[' ])-[\w-]+(?=[=']| <)/.exec(message)?.[0] ?? 'That'
  const flags = options.map(({ long = '' }) => long)
  const meant = didYouMean(command, Object.keys(SUBCOMMANDS)) || ' See --help.'
  if (command === 'sync') return 'There is no sync. Write: helmfile-gate apply --redeploy all'
  const explanations: Record<string, string> = {
    'commander.unknownOption': `${flag} is not an input.${didYouMean(flag, flags)}`,
    'commander.optionMissingArgument': `${flag} needs a value.`,
    'commander.unknownCommand': command.startsWith('-')
      ? `${command.split('=')[0] ?? ''} is not an input.${didYouMean(command.split('=')[0] ?? '', flags)}`
      : `"${command}" is not a command.${meant}`,
    'commander.missingArgument': `${command} needs the name of a release or catalogue entry.`,
    'commander.excessArguments': `${command} takes no further argument; name a helmfile with --file.`,
  }
  return explanations[code] ?? 'Name a command. See --help.'
}

/** The program lies two folders below package.json, in src/ and in dist/ alike. */
function readVersion(): string {
  const manifest = join(realpathSync(process.argv[1] ?? ''), '..', '..', '..', 'package.json')
  return (JSON.parse(readFileSync(manifest, 'utf8')) as { version: string }).version
}
