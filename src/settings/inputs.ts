// The inputs, as the action and the command line both give them: text by name.
import { realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import { COMMANDS, DEFAULT_VERSIONS, MODES, type Command, type Options } from '../model/options.ts'
import { badInput } from '../support/failure.ts'
import { isFolder } from '../support/files.ts'
import { didYouMean } from '../support/words.ts'
import { DEFAULT_CONFIG } from './config.ts'
import { parseHelmfileFlags } from './helmfile-flags.ts'

/** Every input and its default. A test holds action.yml to this table. */
export const DEFAULTS = {
  command: 'validate',
  'working-directory': '.',
  file: '',
  environment: '',
  selector: '',
  'helmfile-flags': '',
  'charts-file': '',
  mode: 'render',
  'enabled-only': 'false',
  config: DEFAULT_CONFIG,
  'fail-on': 'error',
  kubeconfig: '',
  'kube-context': '',
  'kube-version': '',
  'api-versions': '',
  'plan-digest': 'none',
  'base-ref': '',
  comment: 'false',
  'github-token': '',
  env: '',
  'secret-env': '',
  'allow-untrusted-code': 'false',
  'helm-version': DEFAULT_VERSIONS.helm,
  'helmfile-version': DEFAULT_VERSIONS.helmfile,
  'helm-diff-version': DEFAULT_VERSIONS.helmDiff,
  'control-plane': 'download',
  'helm-plugins': '',
  checksums: '',
  'download-mirror': '',
}

export type InputName = keyof typeof DEFAULTS
export type Inputs = Partial<Record<InputName, string>>

const SELECTOR = /^[^\s,=!]+!?=[^\s,=!]+(,[^\s,=!]+!?=[^\s,=!]+)*$/
const TOOL_VERSION = /^v?(\d+\.\d+\.\d+(?:-[\w.]+)?|latest|system)$/
const KUBE_VERSION = /^v?(1\.\d+(?:\.\d+)?)(?:[-+]\S+)?$/
const CHECKSUM = /^([\da-f]{64}|[\da-f]{128})\s+\*?(\S+)$/i

function refuse(name: InputName, message: string): never {
  throw badInput(`${name}: ${message}`)
}

export function parseInputs(inputs: Inputs, cwd: string): Options {
  const text = (name: InputName) => (inputs[name]?.trim() ?? '') || DEFAULTS[name]
  const optional = (name: InputName) => (text(name) === DEFAULTS[name] ? undefined : text(name))
  const list = (name: InputName) =>
    text(name)
      .split(/[\r\n]+/)
      .map((line) => line.trim())
      .filter((line) => line && !line.startsWith('#'))
  const oneOf = <T extends string>(name: InputName, allowed: readonly T[]): T =>
    allowed.find((value) => value === text(name).toLowerCase()) ??
    refuse(name, `"${text(name)}" is not one of ${allowed.join(', ')}.${didYouMean(text(name), allowed)}`)
  const flag = (name: InputName) => oneOf(name, ['true', 'false']) === 'true'
  const matching = (name: InputName, value: string, pattern: RegExp, expected: string) =>
    pattern.exec(value) ?? refuse(name, `"${value}" is not ${expected}.`)
  const shaped = (name: InputName, pattern: RegExp, expected: string) =>
    text(name) ? matching(name, text(name), pattern, expected)[1] : undefined
  const version = (name: InputName) => shaped(name, TOOL_VERSION, 'an exact version, latest or system') ?? ''
  const checksum = (line: string): [string, string] => {
    const [, digest = '', asset = ''] = matching('checksums', line, CHECKSUM, '"<sha256>  <asset file name>"')
    return [asset, digest.toLowerCase()]
  }

  const workingDirectory = resolve(cwd, text('working-directory'))
  if (!isFolder(workingDirectory))
    refuse('working-directory', `${text('working-directory')} is not a folder.`)
  if (inputs['plan-digest']?.trim() === '')
    refuse(
      'plan-digest',
      "it is empty. Check the name of the plan job's output, or write none to apply without a plan.",
    )

  return consistent({
    command: oneOf('command', COMMANDS),
    workingDirectory: realpathSync(workingDirectory),
    files: [...new Set(list('file'))],
    environments: [...new Set(list('environment'))],
    selectors: list('selector').map(
      (line) => matching('selector', line, SELECTOR, 'like tier=web,name!=old')[0],
    ),
    helmfileFlags: parseHelmfileFlags(list('helmfile-flags')),
    chartsFile: optional('charts-file'),
    mode: oneOf('mode', MODES),
    enabledOnly: flag('enabled-only'),
    config: optional('config'),
    failOn: oneOf('fail-on', ['error', 'warning', 'never']),
    kubeconfig: optional('kubeconfig'),
    kubeContext: optional('kube-context'),
    kubeVersion: shaped('kube-version', KUBE_VERSION, 'a Kubernetes version such as 1.34'),
    apiVersions: list('api-versions').flatMap((line) => line.split(/\s*,\s*/).filter(Boolean)),
    planDigest: optional('plan-digest'),
    baseRef: shaped('base-ref', /^([^\s-]\S*)$/, 'a git revision'),
    comment: flag('comment'),
    githubToken: optional('github-token'),
    env: variables('env', list('env')),
    secretEnv: variables('secret-env', list('secret-env')),
    allowUntrustedCode: flag('allow-untrusted-code'),
    helmVersion: version('helm-version'),
    helmfileVersion: version('helmfile-version'),
    helmDiffVersion: version('helm-diff-version'),
    controlPlane: oneOf('control-plane', ['download', 'system']),
    helmPlugins: list('helm-plugins'),
    checksums: new Map(list('checksums').map(checksum)),
    downloadMirror: shaped('download-mirror', /^(https?:\/\/\S+?)\/*$/, 'an http or https URL'),
  })
}

/** A wrong line is named by its number, since it may be part of a secret. */
function variables(name: InputName, lines: string[]): Record<string, string> {
  const pairs = lines.map((line, index) => {
    const [, key, value = ''] = /^([A-Za-z_]\w*)=(.*)$/.exec(line) ?? []
    if (!key) refuse(name, `item ${index + 1} is not NAME=value. A value must fit on one line.`)
    return [key, value] as const
  })
  return Object.fromEntries(pairs)
}

/** An input that the command would ignore is refused, since its user counts on it. */
function consistent(options: Options): Options {
  const { command } = options
  const onlyFor = (name: InputName, given: unknown, ...commands: Command[]) => {
    if (given && !commands.includes(command))
      refuse(name, `it is for ${commands.join(' and ')}, not ${command}.`)
  }
  onlyFor('mode', options.mode !== 'render', 'validate')
  onlyFor('plan-digest', options.planDigest, 'apply')
  onlyFor('base-ref', options.baseRef, 'validate', 'rehearse')
  if (options.environments.length > 1 && command !== 'validate')
    refuse('environment', `${command} takes one environment. Use a matrix for several.`)
  if (options.baseRef && options.mode !== 'render')
    refuse('base-ref', `it needs mode render, not ${options.mode}.`)
  return options
}
