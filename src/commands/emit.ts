// Prints one pin's reference or values, for scripts.
import { relative, resolve } from 'node:path'
import { stringify } from 'yaml'
import type { Fields } from '../base/data.ts'
import { badInput } from '../base/failure.ts'
import { readText } from '../base/files.ts'
import type { Release } from '../base/release.ts'
import { hideUserInfo } from '../base/secrets/secrets.ts'
import { didYouMean } from '../base/words.ts'
import { parseValuesFile } from '../base/yaml/parse.ts'
import type { Pin } from '../charts/pin.ts'
import { ChartStore } from '../charts/store.ts'
import type { RenderJob } from '../helm/job.ts'
import { locateInValues } from '../helmfile/locate.ts'
import type { Context } from '../settings/context.ts'
import type { Options } from '../settings/input-table.ts'
import { readCatalogue } from '../stack/catalogue-file.ts'
import { loadStack } from '../stack/load.ts'
import { hideInRenderError } from '../stack/other-secrets.ts'
import { explainRenderFailure } from '../stack/render-failure.ts'
import type { ResolvedRelease } from '../stack/stack.ts'

export interface Emit {
  what: 'ref' | 'values'
  name: string
}

interface Printable {
  release: Release
  pin?: Pin
  url: string
  values?: Fields
  /** Why it has no pin or no values. */
  trouble?: string
}

/** It needs no tool. Throws a Failure. */
export function emitFromCatalogue(options: Options, request: Emit): string {
  const entries = readCatalogue(resolve(options.workingDirectory, options.chartsFile ?? ''), [])
  const entry = choose(entries, request.name)
  return print({ ...entry, trouble: entry.pinErrors[0]?.message }, request)
}

export async function emitFromHelmfile(context: Context, request: Emit): Promise<string> {
  const { releases, found } = await loadStack(context, new ChartStore(context))
  const errorOf = (name?: string) =>
    found.find(({ severity, release }) => severity === 'error' && release === name)?.message
  const fatal = releases.length === 0 && errorOf()
  if (fatal) throw badInput(fatal)
  const madeUp = [...context.decryptor.files.values()].find(({ hasPlaceholders }) => hasPlaceholders)
  if (madeUp && request.what === 'values')
    throw badInput(`sops has no key for ${madeUp.path}, so the values cannot be printed.`)

  const chosen = choose(releases, request.name)
  const { release, pin } = chosen
  const job = 'job' in chosen ? chosen.job : undefined
  if (job && request.what === 'values') await requireReadableValues(chosen, job)
  const url = pin && 'repository' in pin ? hideUserInfo(pin.repository.url) : ''
  return print({ release, pin, url, values: job?.values.values, trouble: errorOf(release.name) }, request)
}

/** A chart that does not render is no reason to keep its values back, but a part of them that is missing is. */
async function requireReadableValues(resolved: ResolvedRelease, job: RenderJob): Promise<void> {
  const { context, renderer } = resolved.run
  const refuse = (reason: string) =>
    badInput(`The values of ${job.release.name} cannot be printed. ${reason}`)
  for (const [index, file] of job.values.files.entries()) {
    const text = readText(file)
    if (text === undefined) throw refuse(`${hideUserInfo(file)} is no file on this machine.`)
    const { unreadable } = parseValuesFile(text)
    if (!unreadable) continue
    const source = locateInValues(resolved, index, text, 1)?.file
    const name = source ? relative(context.root, source) : `Its values file number ${index + 1}`
    throw refuse(`${name} cannot be read: ${unreadable}.`)
  }
  const rendered = await renderer.render(job)
  if ('reason' in rendered && rendered.reason.startsWith('failed pars'))
    throw refuse(
      explainRenderFailure(resolved, job, await hideInRenderError(context, job, rendered.reason)).message,
    )
}

function choose<T extends { release: Release }>(all: readonly T[], name: string): T {
  const [found, twin] = all.filter(({ release }) => release.name === name)
  const names = all.map(({ release }) => release.name)
  if (!found) throw badInput(`There is no release or entry named "${name}".${didYouMean(name, names)}`)
  if (twin)
    throw badInput(
      `More than one release is named "${name}". Choose one with --selector, --file or --environment.`,
    )
  return found
}

function print(found: Printable, { what, name }: Emit): string {
  const { release, pin, url, values, trouble = 'it is switched off' } = found
  if (!pin || (what === 'values' && !values)) throw badInput(`${name} cannot be printed: ${trouble}`)
  const ref = pin.kind === 'oci' ? pin.ref : release.chart
  const fields = [ref, release.version, release.namespace, url].map((field) => field || '-')
  if (what === 'ref') return `${fields.join(' ')}\n`

  const text = stringify(values, { version: '1.1', lineWidth: 0, aliasDuplicateObjects: false })
  const token = /\{\{\s*[A-Z][A-Z\d_]*\s*\}\}/.exec(text)?.[0]
  if (token)
    throw badInput(
      `The values of ${name} hold ${token}, which their installer fills in. They cannot be used as they are.`,
    )
  return text
}
