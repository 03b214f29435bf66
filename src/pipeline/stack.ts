// Loads every source of pins that the inputs name, checks each pin and renders each release.
import { availableParallelism } from 'node:os'
import { relative, resolve } from 'node:path'
import pLimit from 'p-limit'
import type { Clusters } from '../adapters/kube/cluster.ts'
import type { Target } from '../adapters/helmfile/run.ts'
import { findEntryPoint } from '../adapters/helmfile/states.ts'
import type { Context } from '../model/context.ts'
import type { RawFinding } from '../model/finding.ts'
import type { Options } from '../model/options.ts'
import { isDeployed } from '../model/release.ts'
import type { ChartStore } from '../adapters/charts/store.ts'
import { badInput } from '../support/failure.ts'
import { isFile, isFileOrFolder, isRemote } from '../support/files.ts'
import { remember } from '../support/maps.ts'
import type { Env } from '../support/process.ts'
import { settle } from '../support/promises.ts'
import { validateCatalogue } from './catalogue.ts'
import { finishRenders } from './finish.ts'
import { validateHelmfile } from './helmfile.ts'
import { Renderer } from './renderer.ts'
import type { Services, Stack } from './subject.ts'

const LEFT_BY_MODE = {
  offline:
    'Mode offline contacts no repository and renders nothing: it is not known whether the pins exist, the charts render or the manifests work.',
  resolve:
    'Mode resolve renders nothing: it is not known whether the charts render with their values, or whether the manifests work.',
}

/** Each entry file in each environment; none when there is only a catalogue. */
export function listTargets(options: Options, env: Env): Target[] {
  const { files, workingDirectory, chartsFile, command } = options
  const missing = files.find((file) => !isRemote(file) && !isFileOrFolder(resolve(workingDirectory, file)))
  if (missing) throw badInput(`file: ${missing} does not exist in the working directory.`)
  if (files.length === 0 && !findEntryPoint(undefined, workingDirectory, env)) {
    if (chartsFile && command === 'validate') return []
    const message =
      'The working directory has no helmfile.yaml, helmfile.yaml.gotmpl or helmfile.d. Check out the repository first, or set working-directory or file.'
    throw badInput(message)
  }
  const environments =
    options.environments.length > 0 ? options.environments : [env.HELMFILE_ENVIRONMENT || 'default']
  return environments.flatMap((environment) =>
    (files.length > 0 ? files : [undefined]).map((file) => ({ file, environment })),
  )
}

export async function loadStack(context: Context, store: ChartStore, clusters?: Clusters): Promise<Stack> {
  const { options } = context
  const services: Services = { store, renderer: new Renderer(context, clusters), rendered: new Map() }
  // Hooks may write into the checkout, so helmfile runs that could have some take turns.
  const limit = pLimit(options.mode === 'render' ? 1 : availableParallelism())
  const targets = listTargets(options, context.env)
  const parts = await settle([
    ...targets.map((target) => limit(() => validateHelmfile(context, target, services))),
    ...(options.chartsFile
      ? [validateCatalogue(context, options.chartsFile, { ...services, renderer: new Renderer(context) })]
      : []),
  ])
  const subjects = parts.flatMap((part) => part.subjects)
  const ofRenders = await finishRenders(subjects, services, clusters)
  context.signal.throwIfAborted()

  const off = subjects.filter(
    ({ release, origin, skipped }) => !isDeployed(release) && (origin ?? skipped),
  ).length
  const ofOff = options.enabledOnly ? 'were left out' : 'had only their pins checked'
  return {
    subjects,
    found: [...parts.flatMap((part) => part.found), ...ofRenders, ...emptiness(context, targets, parts)],
    unchecked: [
      ...(options.mode === 'render' ? [] : [LEFT_BY_MODE[options.mode]]),
      ...(off > 0 ? [`Releases that are switched off (${off}) ${ofOff}.`] : []),
      ...new Set(parts.flatMap((part) => part.unchecked)),
    ],
    incomplete: parts.some((part) => part.incomplete),
  }
}

/** A run that checks nothing must not pass. Of several files, only one need match in each environment. */
function emptiness({ options, root, env }: Context, targets: Target[], parts: Stack[]): RawFinding[] {
  const removes = options.command !== 'validate'
  const isEmpty = ({ subjects, incomplete }: Stack) =>
    !incomplete &&
    subjects.every(({ release, origin, skipped }) =>
      origin ? !release.enabled || !(release.installed || removes) : skipped,
    )
  const groups = new Map<string, Stack[]>()
  for (const [index, part] of parts.entries()) {
    const target = targets[index]
    if (target) remember(groups, target.environment, () => []).push(part)
  }
  if (targets.length === 0) groups.set('', parts)

  return [...groups].flatMap(([environment, stacks]): RawFinding[] => {
    if (!stacks.every(isEmpty)) return []
    const skipped = stacks.flatMap(({ found }) => found).find(({ rule }) => rule === 'state-skipped')
    const why = whyEmpty(options, stacks, skipped !== undefined)
    const entry = environment
      ? findEntryPoint(options.files[0], options.workingDirectory, env)
      : resolve(options.workingDirectory, options.chartsFile ?? '')
    const place = skipped
      ? { file: skipped.file, line: skipped.line }
      : entry && isFile(entry) && { file: entry, line: 1 }
    const where = environment ? `the environment "${environment}"` : relative(root, entry ?? '')
    const message = `${why} in ${where}, so nothing was checked.`
    return [{ rule: 'no-releases', severity: 'error', message, environment, ...place }]
  })
}

function whyEmpty({ selectors }: Options, stacks: Stack[], skipsStates: boolean): string {
  if (stacks.some(({ subjects }) => subjects.length > 0)) return 'Every release is switched off'
  if (skipsStates) return 'No state file gives a release'
  return selectors.length > 0
    ? `No release matches the selector ${selectors.join(' or ')}`
    : 'No release is declared'
}
