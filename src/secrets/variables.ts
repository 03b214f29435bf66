// Which variables of the environment count as secret, and which of them a helmfile's templates read.
import { leaves, oncePerText, textOf, type Fields } from '../base/data.ts'
import type { Env } from '../base/process.ts'
import { isSecretName } from '../base/secrets/secret-names.ts'
import { isPublicKey } from '../helm/harvest-secrets.ts'
import { listActions } from '../helm/template-text.ts'
import type { Context } from '../settings/context.ts'
import type { Options } from '../settings/input-table.ts'

/** What the runner and the shell set, and what steers the programs that a run starts. */
const OF_THE_MACHINE = new RegExp(
  `^(?:${[
    'CI|HOME|PWD|OLDPWD|PATH|USER|LOGNAME|SHELL|TERM|TZ|LANG|TMPDIR|KUBECONFIG|GO(?:GC|MAXPROCS|MEMLIMIT)',
    '(?:LC|LD|XDG|SSL_CERT|HELM|HELMFILE)_\\w+|(?:HTTPS?|NO)_PROXY|(?:https?|no)_proxy',
    'RUNNER_(?:ARCH|DEBUG|ENVIRONMENT|NAME|OS|TEMP|TOOL_CACHE|WORKSPACE)',
    'GITHUB_(?:ACTIONS?|(?:TRIGGERING_)?ACTOR|(?:API|GRAPHQL|SERVER)_URL|(?:BASE_|HEAD_)?REF|REF_[A-Z]+|SHA|JOB)',
    'GITHUB_(?:EVENT_(?:NAME|PATH)|REPOSITORY(?:_OWNER)?(?:_ID)?|RUN_(?:ATTEMPT|ID|NUMBER)|WORKFLOW|WORKSPACE)',
  ].join('|')})$`,
)
/** `env "NAME"`, also in a quoted YAML string and as HCL writes it. */
const READS = /(?<![\w.$-])(?:env|requiredEnv)[\s(]{1,40}\\?["`]([\w.-]+)\\?["`]/g
const READS_ANY = /(?<![\w.$"`-])(?:(?:env|requiredEnv)(?!\s{1,40}\\?["`])|expandenv|tpl)(?:[\s)|}-]|$)/
const TAG = /^[\w.+-]+(?:[/:@][\w.+-]+)*$/
const ABBREVIATED_COMMIT = 7

export type VariableSources = Pick<Context, 'env'> & { options: Pick<Options, 'env' | 'secretEnv'> }

/** Those of `secret-env`, and those of the step's own environment. The `env` input gives ordinary ones. */
export function isSecretVariable({ env, options }: VariableSources, name: string): boolean {
  if (Object.hasOwn(options.secretEnv, name)) return Boolean(env[name])
  if (Object.hasOwn(options.env, name) || /^(?:true|false|)$/.test(env[name] ?? '')) return false
  return isSecretName(name) ? name !== 'PWD' && name !== 'OLDPWD' : !OF_THE_MACHINE.test(name)
}

/** `withStateValues` lists these among the variables. */
export function isStateValue(name: string): boolean {
  return name.includes('=')
}

const listCode = oncePerText((source) => [...new Set(Array.from(listActions(source), ({ code }) => code))])
const listNamed = oncePerText((source) => Array.from(source.matchAll(READS), ([, name = '']) => name))

/** Whether the pattern matches in an action of these templates. */
export function hasAction(sources: readonly string[], pattern: RegExp): boolean {
  return sources.some((source) => listCode(source).some((code) => pattern.test(code)))
}

/** The secret variables that these sources name. Any template may read the state values among them. */
export function findNamedVariables(context: VariableSources, sources: readonly string[]): string[] {
  const stateValues = sources.length > 0 ? Object.keys(context.env).filter(isStateValue) : []
  const names = [...sources.flatMap(listNamed), ...stateValues]
  return [...new Set(names)].filter((name) => isSecretVariable(context, name))
}

/** Those that they may read: all, where a template works out a variable's name. */
export function findVariables(context: VariableSources, sources: readonly string[]): string[] {
  return hasAction(sources, READS_ANY)
    ? Object.keys(context.env).filter((name) => isSecretVariable(context, name))
    : findNamedVariables(context, sources)
}

/**
 * Leaves out the step's variables that a report shows anyway: they give one of `names`, such as a namespace, or
 * they give a tag, a version, a size or a replica count in `values`.
 */
export function withoutSettings(
  { env, options }: VariableSources,
  variables: Iterable<string>,
  names: readonly string[],
  values: readonly Fields[],
): string[] {
  let settings: string[] | undefined
  const listSettings = () =>
    values.flatMap((fields) =>
      [...leaves(fields)].flatMap(([path, value]) =>
        isPublicKey(fields, path) && TAG.test(textOf(value)) ? textOf(value) : [],
      ),
    )
  return [...new Set(variables)].filter((name) => {
    if (Object.hasOwn(options.secretEnv, name) || isSecretName(name)) return true
    const value = env[name] ?? ''
    const gives = (text: string) =>
      text.includes(value) ||
      (text.length >= ABBREVIATED_COMMIT && /^[\da-f]{40}$/.test(value) && value.startsWith(text))
    return !names.some(gives) && !(settings ??= listSettings()).some(gives)
  })
}

/** Other values for these variables. A number stays one, since a template may compute with it. */
export function varyVariables(env: Env, names: readonly string[], vary: (value: unknown) => unknown): Env {
  const varied = names.map((name): [string, string] => {
    const value = env[name] ?? ''
    return [name, textOf(vary(/^[1-9]\d{0,13}$/.test(value) ? Number(value) : value))]
  })
  return Object.fromEntries(varied)
}
