// What helmfile will pass to `helm upgrade` and `helm diff`, beyond what its `helm template` call shows.
// It follows flagsForUpgrade and flagsForDiff in helmfile's pkg/state/state.go, 1.1 to 1.7.
import type { Context } from '../../model/context.ts'
import { textOf } from '../../support/data.ts'
import { flagsIn, flagValue, has, parseFlags, showFlag, type Call, type Flag } from '../helm/call.ts'
import { isHelm4 } from '../helm/helm.ts'
import type { Declaration } from './declaration.ts'

type Options = Pick<Context, 'options'>

function givenFlags({ options: { helmfileFlags } }: Options) {
  return parseFlags([...helmfileFlags.render, ...helmfileFlags.apply])
}

/** A flag of helmfile takes the place of the list of that name in `helmDefaults`. */
export function extraArgs(context: Options, declaration: Declaration | undefined, key: string): Flag[] {
  const flag = `--${key.replace('Args', '-args')}`
  return flagsIn([flagValue(givenFlags(context), flag) ?? declaration?.setting(key)].flat())
}

/** In helmfile's order, so that the last of a name is the one that helm goes by. */
export function predictUpgradeFlags(
  context: Options & Pick<Context, 'tools'>,
  declaration?: Declaration,
): Flag[] {
  const given = givenFlags(context)
  const isSet = (key: string) => declaration?.isOn(key) ?? false
  const switches = Object.entries({
    '--take-ownership': isSet('takeOwnership') || has(given, '--take-ownership'),
    '--skip-crds': isSet('skipCRDs') || has(given, '--skip-crds'),
    '--disable-openapi-validation': isSet('disableOpenAPIValidation'),
    [isHelm4(context) ? '--force-replace' : '--force']: isSet('force'),
    '--force-conflicts': isSet('forceConflicts'),
    '--recreate-pods': isSet('recreatePods'),
  })
  const serverSide = textOf(
    declaration?.field('serverSide')?.value ??
      flagValue(given, '--server-side') ??
      declaration?.setting('serverSide'),
  )
  const reuses = !has(given, '--reset-values') && (has(given, '--reuse-values') || isSet('reuseValues'))
  return [
    ...switches.flatMap(([name, isOn]) => (isOn ? [{ name }] : [])),
    ...(serverSide ? [{ name: '--server-side', value: serverSide }] : []),
    ...(declaration?.items('adopt') ?? []).map(({ value }) => ({ name: '--adopt', value: textOf(value) })),
    ...extraArgs(context, declaration, 'syncArgs'),
    { name: reuses ? '--reuse-values' : '--reset-values' },
    ...extraArgs(context, declaration, 'args'),
  ]
}

/** What a release's settings for an upgrade also mean for its rollback. */
export function predictRollbackFlags(
  context: Options & Pick<Context, 'tools'>,
  declaration?: Declaration,
): Flag[] {
  const seconds = flagValue(givenFlags(context), '--timeout') ?? textOf(declaration?.setting('timeout'))
  return [{ name: '--timeout', value: `${seconds}s` }, ...predictUpgradeFlags(context, declaration)]
}

/** The flags of a `template` or `diff` call as `helm upgrade` will have them: with syncArgs, and without templateArgs. */
export function asInUpgrade(context: Options, declaration: Declaration | undefined, call: Call): Call {
  const own = new Set(extraArgs(context, declaration, 'templateArgs').map(showFlag))
  const shared = call.flags.filter((flag) => !own.delete(showFlag(flag)))
  return { ...call, flags: [...extraArgs(context, declaration, 'syncArgs'), ...shared] }
}

/** What the user's diff flags say should count as a change. */
export interface DiffScope {
  hooks: 'none' | 'all' | undefined
  /** A live object that differs from the stored one counts, as in helm-diff's three-way merge. */
  liveObjects: boolean
}

export function readDiffScope(
  context: Pick<Context, 'options' | 'env'>,
  declaration?: Declaration,
): DiffScope {
  const flags = [...givenFlags(context).flags, ...extraArgs(context, declaration, 'diffArgs')]
  const tests = has({ flags }, '--include-tests') ? 'all' : undefined
  const byFlag = flags.some(({ name }) => name === '--three-way-merge')
  return {
    hooks: has({ flags }, '--no-hooks') ? 'none' : tests,
    liveObjects: byFlag
      ? has({ flags }, '--three-way-merge')
      : context.env.HELM_DIFF_THREE_WAY_MERGE === 'true',
  }
}

/** Whether the user has chosen how helm, or kubedog, waits. */
export function hasTrackMode(context: Options, declaration?: Declaration): boolean {
  return Boolean(flagValue(givenFlags(context), '--track-mode') ?? declaration?.setting('trackMode'))
}
