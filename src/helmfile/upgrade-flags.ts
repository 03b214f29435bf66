// What helmfile will pass to `helm upgrade` and `helm diff`, beyond what its `helm template` call shows.
// It follows flagsForUpgrade and flagsForDiff in helmfile's pkg/state/state.go, 1.1 to 1.7.
import { textOf } from '../base/data.ts'
import type { ReleaseSettings } from '../base/release.ts'
import { flagsIn, flagValue, has, parseFlags, showFlag, type Call, type Flag } from '../helm/call.ts'
import { isHelm4 } from '../helm/helm.ts'
import { readUpgradeFlags } from '../helm/upgrade-flags.ts'
import type { Context } from '../settings/context.ts'
import { isWithin } from '../tools/tools.ts'
import type { Declaration } from './declaration.ts'
import type { Spec } from './spec.ts'
import { stateItems, stateSetting } from './states.ts'

type Options = Pick<Context, 'options'>

export function readSettings(
  context: Pick<Context, 'options' | 'tools' | 'env'>,
  declaration?: Declaration,
): ReleaseSettings {
  const given = givenFlags(context)
  const flags = [...predictWaitFlags(context, declaration), ...predictUpgradeFlags(context, declaration)]
  const createsNamespace = settingOf(declaration, 'createNamespace') ?? true
  const diff = { flags: [...given.flags, ...extraArgs(context, declaration, 'diffArgs')] }
  const diffsTests = has(diff, '--include-tests') ? 'all' : undefined
  return {
    ...readUpgradeFlags({ flags: [...switchedOn({ '--create-namespace': createsNamespace }), ...flags] }),
    ...(!isHelm4(context) && { serverSide: false }),
    saysNoWait: declaration?.spec.wait === false,
    hasTrackMode: Boolean(
      flagValue(given, '--track-mode') ??
      (declaration?.text('trackMode') || defaultOf(declaration, 'trackMode')),
    ),
    reinstalls: declaration?.text('updateStrategy') === 'reinstallIfForbidden',
    diffsHooks: has(diff, '--no-hooks') ? 'none' : diffsTests,
    diffsLiveObjects: diff.flags.some(({ name }) => name === '--three-way-merge')
      ? has(diff, '--three-way-merge')
      : context.env.HELM_DIFF_THREE_WAY_MERGE === 'true',
    hookEvents: declaration?.listHookEvents() ?? [],
    hasHookBeforeApply: declaration?.hasHookBeforeApply() ?? false,
    hookMentionsCrds: declaration?.hookMentionsCrds() ?? false,
  }
}

function givenFlags({ options: { helmfileFlags } }: Options) {
  return parseFlags([...helmfileFlags.render, ...helmfileFlags.apply])
}

/** A release's own, or else that of `helmDefaults`. */
function settingOf<Key extends keyof Spec>(declaration: Declaration | undefined, key: Key): Spec[Key] {
  return declaration?.spec[key] ?? declaration?.defaults[key]
}

function defaultOf(declaration: Declaration | undefined, key: string): unknown {
  return declaration && stateSetting(declaration.state, 'helmDefaults', key)
}

function switchedOn(switches: Record<string, boolean | undefined>): Flag[] {
  return Object.entries(switches).flatMap(([name, isOn]) => (isOn ? [{ name }] : []))
}

/** A flag of helmfile takes the place of the list of that name in `helmDefaults`, but `--args` goes before it. */
export function extraArgs(context: Options, declaration: Declaration | undefined, key: string): Flag[] {
  const given = flagValue(givenFlags(context), `--${key.replace('Args', '-args')}`)
  const items = declaration ? stateItems(declaration.state, 'helmDefaults', key) : []
  const written = items.length > 0 ? items.map(({ value }) => value) : [defaultOf(declaration, key)].flat()
  return flagsIn(given === undefined || key === 'args' ? [given, ...written] : [given])
}

function predictWaitFlags(context: Options, declaration?: Declaration): Flag[] {
  const given = givenFlags(context)
  const seconds = Number(flagValue(given, '--timeout')) || (settingOf(declaration, 'timeout') ?? 0)
  return [
    { name: '--timeout', value: `${seconds}s` },
    ...switchedOn({
      '--wait': has(given, '--wait') || settingOf(declaration, 'wait'),
      '--wait-for-jobs': has(given, '--wait-for-jobs') || settingOf(declaration, 'waitForJobs'),
      '--atomic': settingOf(declaration, 'atomic'),
      '--rollback-on-failure': settingOf(declaration, 'rollbackOnFailure'),
      '--cleanup-on-fail': settingOf(declaration, 'cleanupOnFail'),
    }),
  ]
}

/**
 * The flags that change what helm writes or may refuse, and the user's own. They are in helmfile's order, so
 * the last of a name is the one that helm goes by.
 */
export function predictUpgradeFlags(
  context: Pick<Context, 'options' | 'tools'>,
  declaration?: Declaration,
): Flag[] {
  const given = givenFlags(context)
  const { spec = {}, defaults = {} } = declaration ?? {}
  // Unlike the other switches, a release cannot turn this one off.
  const takesOwnership = has(given, '--take-ownership') || spec.takeOwnership || defaults.takeOwnership
  const serverSide =
    spec.serverSide || (isHelm4(context) && flagValue(given, '--server-side')) || defaults.serverSide
  const reuses = has(given, '--reuse-values') || settingOf(declaration, 'reuseValues')
  return [
    ...switchedOn({
      '--take-ownership': takesOwnership && isWithin(context.tools.helm.version, '>=3.17'),
      '--disable-openapi-validation': settingOf(declaration, 'disableOpenAPIValidation'),
      [isHelm4(context) ? '--force-replace' : '--force']: settingOf(declaration, 'force'),
      '--force-conflicts': settingOf(declaration, 'forceConflicts'),
      '--recreate-pods': settingOf(declaration, 'recreatePods'),
    }),
    ...(serverSide ? [{ name: '--server-side', value: serverSide }] : []),
    ...(declaration?.items('adopt') ?? []).map(({ value }) => ({ name: '--adopt', value: textOf(value) })),
    ...extraArgs(context, declaration, 'syncArgs'),
    ...switchedOn({ '--skip-crds': has(given, '--skip-crds') || defaults.skipCRDs }),
    { name: reuses && !has(given, '--reset-values') ? '--reuse-values' : '--reset-values' },
    ...extraArgs(context, declaration, 'args'),
  ]
}

/** The flags of a `template` or `diff` call as `helm upgrade` will have them: with syncArgs, and without templateArgs. */
export function asInUpgrade(context: Options, declaration: Declaration | undefined, call: Call): Call {
  const own = new Set(extraArgs(context, declaration, 'templateArgs').map(showFlag))
  const shared = call.flags.filter((flag) => !own.delete(showFlag(flag)))
  return { ...call, flags: [...extraArgs(context, declaration, 'syncArgs'), ...shared] }
}
