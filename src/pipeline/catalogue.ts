// Validates the entries of a chart catalogue, each on its own.
import { resolve } from 'node:path'
import { jobWith, type RenderJob } from '../adapters/helm/job.ts'
import { readValues } from '../adapters/helm/values.ts'
import type { Context } from '../model/context.ts'
import { findingOn, type RawFinding } from '../model/finding.ts'
import type { Chart, Release } from '../model/release.ts'
import { readCatalogue, type CatalogueEntry } from '../adapters/charts/catalogue.ts'
import { checkPin } from '../adapters/charts/check.ts'
import { userRepositories } from '../adapters/charts/helm-home.ts'
import { withTransport } from '../adapters/charts/pin.ts'
import { settle } from '../support/promises.ts'
import { count } from '../support/words.ts'
import type { Services, Stack, Subject } from './subject.ts'

export async function validateCatalogue(context: Context, file: string, services: Services): Promise<Stack> {
  const { options, log } = context
  const entries = readCatalogue(resolve(options.workingDirectory, file), userRepositories(context.env))
  log.info(`Checking ${count(entries.length, 'entry', 'entries')} of ${file}`)
  const results = await settle(entries.map((entry) => validateEntry(context, entry, services)))
  return {
    subjects: results.map(({ subject }) => subject),
    found: results.flatMap(({ found }) => found),
    unchecked: [],
    incomplete: false,
  }
}

async function validateEntry(
  context: Context,
  entry: CatalogueEntry,
  services: Services,
): Promise<{ subject: Subject; found: RawFinding[] }> {
  const { release, pin } = entry
  const { mode, enabledOnly } = context.options
  const subject: Subject = {
    release,
    pin,
    connection: [],
    broken: !pin,
    placeOfVersion: () => entry.placeOf('version'),
    placeOfValue: (path) => entry.placeOfValue(path),
  }
  if (enabledOnly && !release.enabled)
    return { subject: { ...subject, skipped: 'It is not enabled.' }, found: [] }

  const store = mode === 'offline' ? undefined : services.store
  const checked = pin && (await checkPin(withTransport(pin, context.options), { store, repositories: [] }))
  subject.broken = checked?.unresolved ?? true
  if (checked?.chart && mode === 'render') {
    subject.job = jobWith(context, plainJob(context, release, checked.chart), entry.values)
    services.rendered.set(subject, await services.renderer.render(subject.job))
  }
  const problems = [...entry.problems, ...(checked?.problems ?? [])]
  return { subject, found: problems.map((problem) => findingOn(release, problem, entry.placeOf(problem.at))) }
}

function plainJob({ root, options }: Context, release: Release, chart: Chart): RenderJob {
  const cwd = options.workingDirectory
  const values = readValues({ flags: [], cwd }, root)
  return {
    release,
    chart,
    values,
    cwd,
    capabilities: [],
    connection: [],
    opaque: false,
    reuseValues: false,
    syncFlags: [],
  }
}
