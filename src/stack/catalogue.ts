// Takes the entries of a chart catalogue through the stages. Each stands alone, and none needs a cluster.
import { resolve } from 'node:path'
import { settle } from '../base/async.ts'
import { about, findingOn } from '../base/finding.ts'
import { count } from '../base/words.ts'
import { checkPin } from '../charts/check.ts'
import { userRepositories } from '../charts/helm-config.ts'
import { jobWith, plainJob } from '../helm/job.ts'
import { isSilenced } from '../settings/config.ts'
import type { Context } from '../settings/context.ts'
import { readCatalogue, type CatalogueEntry } from './catalogue-file.ts'
import { renderRelease } from './render.ts'
import {
  mergeResults,
  NOTHING,
  type Finished,
  type PinnedRelease,
  type Prepared,
  type Services,
  type StageResult,
} from './stack.ts'

export async function loadCatalogue(
  context: Context,
  file: string,
  services: Services,
): Promise<StageResult<Finished>> {
  const entries = readCatalogue(
    resolve(context.options.workingDirectory, file),
    userRepositories(context.env, context.options.workingDirectory),
  )
  context.log.info(`Checking ${count(entries.length, 'entry', 'entries')} of ${file}`)
  return mergeResults(await settle(entries.map((entry) => loadEntry(context, entry, services))))
}

async function loadEntry(
  context: Context,
  entry: CatalogueEntry,
  { store, renderer }: Services,
): Promise<StageResult<Finished>> {
  const { release, pin } = entry
  const { mode, enabledOnly } = context.options
  const pinned: PinnedRelease = {
    release,
    pin,
    placeOfVersion: () => entry.placeOf('version'),
    placeOfValue: (path) => entry.placeOfValue(path),
  }
  if (enabledOnly && !release.enabled)
    return { ...NOTHING, releases: [{ ...pinned, state: 'skipped', reason: 'It is not enabled.' }] }

  const circumstances = {
    store: mode === 'offline' ? undefined : store,
    repositories: [],
    acceptsWrongDigest: isSilenced(context.config, { rule: 'pin-corrupt', ...about(release) }),
  }
  const resolution = pin && (await checkPin(pin, circumstances))
  const prepared: Prepared<PinnedRelease> =
    resolution?.chart && mode === 'render'
      ? {
          ...pinned,
          state: 'prepared',
          job: jobWith(context, plainJob(context, release, resolution.chart), entry.values),
        }
      : { ...pinned, state: resolution?.unresolved === false ? 'resolved' : 'invalid' }
  const pinErrors = [...entry.pinErrors, ...(resolution?.pinErrors ?? [])]
  const found = pinErrors.map((pinError) => findingOn(release, pinError, entry.placeOf(pinError.at)))
  return mergeResults([
    { ...NOTHING, found },
    await renderRelease<PinnedRelease>(context, prepared, renderer),
  ])
}
