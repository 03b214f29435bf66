// Which of the user's flags and variables reach helmfile.
import { badInput } from '../base/failure.ts'
import { run, type Env } from '../base/process.ts'
import { didYouMean } from '../base/words.ts'
import type { Context } from './context.ts'

/** `helmfile-flags`, sorted by the helmfile commands that must see them. */
interface HelmfileFlags {
  /** Every command. */
  load: string[]
  /** `template` and `apply`. */
  render: string[]
  /** `apply` alone. */
  apply: string[]
  /** Those of a later helmfile, or mistyped. They are sorted or refused once helmfile is installed. */
  unlisted?: string[]
}

type Scope = Exclude<keyof HelmfileFlags, 'unlisted'>

/** The helmfile whose flags are listed here, and which therefore need not be asked for them. */
const LISTED_VERSION = '1.5.2'
/** The flags of `helmfile apply`, by the commands that must see them. A trailing `=` marks one with a value. */
const KNOWN: Record<Scope, string> = {
  load: `chart= namespace= kustomize-binary= state-values-file= state-values-set= state-values-set-string=
    oci-plain-http enforce-plugin-verification disable-force-update`,
  render: `args= set= values= post-renderer= post-renderer-args= include-needs include-transitive-needs skip-needs
    enforce-needs-are-installed skip-schema-validation skip-deps skip-refresh`,
  apply: `cascade= context= description= diff-args= sync-args= output= suppress= suppress-output-line-regex= timeout=
    track-mode= track-timeout= track-logs track-fail-on-error hide-notes include-tests no-hooks reset-values
    reuse-values skip-crds strip-trailing-cr suppress-diff suppress-secrets sync-release-labels take-ownership
    validate wait wait-for-jobs`,
}
const SHORT: Record<string, string> = {
  c: 'chart',
  n: 'namespace',
  k: 'kustomize-binary',
  f: 'file',
  e: 'environment',
  l: 'selector',
  b: 'helm-binary',
  i: 'interactive',
  q: 'quiet',
}
/** What apply passes itself, or has no effect on its output: accepted with this value, and dropped. */
const IMPLIED: Record<string, string> = {
  concurrency: '1',
  'sequential-helmfiles': 'true',
  'skip-diff-on-install': 'true',
  'strip-args-values-on-exit-error': 'true',
  'no-color': 'true',
  quiet: 'true',
}
const REFUSED: Record<string, string> = {
  concurrency: 'it would undo the order: releases are applied one at a time',
  'sequential-helmfiles': 'it would undo the order: state files are applied one at a time',
  'skip-diff-on-install': 'a first install cannot be diffed before its CRDs exist',
  'strip-args-values-on-exit-error': 'it would print secrets',
  'show-secrets': 'it would print secrets',
  debug: 'it would print secrets',
  'log-level': 'it could print secrets',
  'skip-cleanup': 'it would leave secrets on disk',
  'allow-no-matching-release': 'selecting no release is a failure',
  'detailed-exitcode': 'read the "changed" output instead',
  'enable-live-output': 'progress streams already',
  interactive: 'nobody is there to answer',
  color: 'output has no colour',
  'no-color': 'output has no colour',
  file: 'use the "file" input',
  environment: 'use the "environment" input',
  selector: 'use the "selector" input',
  kubeconfig: 'use the "kubeconfig" input, or set KUBECONFIG',
  'kube-context': 'use the "kube-context" input',
  'helm-binary': 'use the "helm-version" input; "system" takes the helm on the PATH',
}

export const FLAGS = new Map(
  Object.entries(KNOWN).flatMap(([scope, names]) =>
    names
      .split(/\s+/)
      .map((name) => [name.replace('=', ''), { scope, hasValue: name.endsWith('=') }] as const),
  ),
)

/** A line is `--flag`, `--flag=value` or `--flag value`; a value may also stand on the next line. */
export function parseHelmfileFlags(lines: string[]): HelmfileFlags {
  const flags: HelmfileFlags = { load: [], render: [], apply: [] }
  const queue = [...lines]
  const refuse = (message: string) => badInput(`helmfile-flags: ${message}`)

  for (let line = queue.shift(); line !== undefined; line = queue.shift()) {
    const [, short, long, separator, rest] = /^(?:-(\w)|--([\w-]+))(?:(=|\s+(?!\s))(.*))?$/.exec(line) ?? []
    const name = long ?? SHORT[short ?? '']
    if (!name) throw refuse('each line must start with a flag, such as --wait or --set name=value.')
    const flag = FLAGS.get(name)
    const looksValued = Boolean(separator) || /^[^-]/.test(queue[0] ?? '')
    const hasValue =
      flag?.hasValue ?? (name === 'concurrency' || (!Object.hasOwn(REFUSED, name) && looksValued))

    const takesFlags = name.endsWith('args')
    if (hasValue && !separator && !takesFlags && /^--?[a-z]/.test(queue[0] ?? ''))
      throw refuse(`--${name} needs a value.`)
    const written = hasValue && !separator ? queue.shift() : rest
    const value = written?.replace(/^(["'])((?:(?!\1).)*)\1$/, '$2')
    if (hasValue && !value) throw refuse(`--${name} needs a value.`)
    const holdsFlag = value === written && /(^|\s)--?[a-z]/.test(value ?? '')
    if ((holdsFlag && !takesFlags) || (flag && !hasValue && separator && separator !== '='))
      throw refuse(`put one flag on each line; the line of --${name} has more.`)

    if (IMPLIED[name] === (value ?? 'true')) continue
    if (Object.hasOwn(REFUSED, name)) throw refuse(`--${name} is refused: ${REFUSED[name] ?? ''}.`)
    if (!flag) {
      flags.unlisted = [...(flags.unlisted ?? []), value === undefined ? `--${name}` : `--${name}=${value}`]
      continue
    }
    if (!hasValue && !/^(true|t|1|false|f|0)$/i.test(value ?? 'true'))
      throw refuse(`--${name} is true or false.`)
    if (/timeout$/.test(name) && !/^\d+$/.test(value ?? '')) throw refuse(`--${name} is a number of seconds.`)
    const scope = flag.scope as Scope
    // A switch that is on has one spelling from here on, and the last mention of it counts.
    const earlier = hasValue ? flags[scope] : flags[scope].filter((old) => old.split('=')[0] !== `--${name}`)
    const isOn = !hasValue && /^(true|t|1)$/i.test(value ?? 'true')
    flags[scope] = [...earlier, isOn ? `--${name}` : `--${name}=${value ?? ''}`]
  }
  return flags
}

/** Refuses a flag that the installed helmfile lacks, and sorts the unlisted ones by the commands that have them. */
export async function fitHelmfileFlags({
  options,
  tools,
  env,
  signal,
}: Pick<Context, 'options' | 'tools' | 'env' | 'signal'>): Promise<HelmfileFlags> {
  const { unlisted = [], ...listed } = options.helmfileFlags
  const given = [...Object.values(listed).flat(), ...unlisted]
  const { helmfile } = tools
  if (!helmfile || given.length === 0) return listed
  if (helmfile.version === LISTED_VERSION && unlisted.length === 0) return listed
  const readFlags = async (command: string) => {
    const { stdout } = await run(helmfile.path, [command, '--help'], { env, signal, timeoutMs: 60_000 })
    const [own = [], global = []] = stdout
      .split('\nGlobal Flags:')
      .map((part): string[] => part.match(/(?<=^ {2}(?:-\w,| {3}) --)[\w-]+/gm) ?? [])
    return { own, global }
  }
  const [apply, template] = await Promise.all([
    readFlags('apply'),
    unlisted.length > 0 ? readFlags('template') : undefined,
  ])
  signal.throwIfAborted()

  const nameOf = (flag: string) => flag.slice(2).split('=')[0] ?? ''
  const known = [...apply.own, ...apply.global]
  const unknown = given.map(nameOf).find((name) => !known.includes(name))
  if (unknown)
    throw badInput(
      `helmfile-flags: --${unknown} is not a flag of helmfile apply in version ${helmfile.version}.${didYouMean(unknown, known)}`,
    )
  const among = (names: string[] = []) => unlisted.filter((flag) => names.includes(nameOf(flag)))
  const render = among(template?.own)
  return {
    load: [...listed.load, ...among(apply.global)],
    render: [...listed.render, ...render],
    apply: [...listed.apply, ...among(apply.own).filter((flag) => !render.includes(flag))],
  }
}

const LOGGING = 'the log level is set for each call, and a debug log would print secrets; use --debug'

/** The switches of pkg/envvar/const.go that helmfile does not get, each with the reason. */
const WITHHELD = {
  HELMFILE_QUIET: LOGGING,
  HELMFILE_DEBUG: LOGGING,
  HELMFILE_LOG_LEVEL: LOGGING,
  HELM_DEBUG: LOGGING,
  HELMFILE_INTERACTIVE: 'nobody is there to answer',
  HELMFILE_USE_HELM_STATUS_TO_CHECK_RELEASE_EXISTENCE: 'the plan already knows which releases exist',
  HELMFILE_TEMPDIR: 'decrypted values go to a private folder, which is removed',
  HELMFILE_CACHE_HOME: 'a warm cache renders charts that their registry no longer has',
}

export function withoutWithheld(env: Env): Env {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !Object.hasOwn(WITHHELD, name)))
}

/** A line of the log for each switch that the user set in vain. */
export function describeWithheld({ env }: Pick<Context, 'env'>): string[] {
  return Object.entries(WITHHELD).flatMap(([name, why]) =>
    env[name] ? `${name} is not passed on: ${why}.` : [],
  )
}
