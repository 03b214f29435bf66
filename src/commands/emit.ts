// Prints one pin's reference or values, for scripts.
import { resolve } from 'node:path'
import { stringify } from 'yaml'
import type { Context } from '../model/context.ts'
import type { Options } from '../model/options.ts'
import type { Release } from '../model/release.ts'
import { readCatalogue } from '../adapters/charts/catalogue.ts'
import type { Pin } from '../adapters/charts/pin.ts'
import { ChartStore } from '../adapters/charts/store.ts'
import type { Fields } from '../support/data.ts'
import { badInput } from '../support/failure.ts'
import { hideUserInfo } from '../redaction/secrets.ts'
import { didYouMean } from '../support/words.ts'
import { loadStack } from '../pipeline/load.ts'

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
  return print(
    entries.map((entry) => ({ ...entry, trouble: entry.problems[0]?.message })),
    request,
  )
}

export async function emitFromHelmfile(context: Context, request: Emit): Promise<string> {
  const { releases, found } = await loadStack(context, new ChartStore(context))
  const errorOf = (release?: string) =>
    found.find((one) => one.severity === 'error' && one.release === release)?.message
  const fatal = releases.length === 0 && errorOf()
  if (fatal) throw badInput(fatal)
  const madeUp = [...context.decryptor.files.values()].find(({ hasPlaceholders }) => hasPlaceholders)
  if (madeUp && request.what === 'values')
    throw badInput(`sops has no key for ${madeUp.path}, so the values cannot be printed.`)
  const all = releases.map((one) => ({
    release: one.release,
    pin: one.pin,
    values: 'job' in one ? one.job.values.values : undefined,
    trouble: errorOf(one.release.name),
    url: one.pin && 'repository' in one.pin ? hideUserInfo(one.pin.repository.url) : '',
  }))
  return print(all, request)
}

function print(all: Printable[], { what, name }: Emit): string {
  const [found, twin] = all.filter(({ release }) => release.name === name)
  const names = all.map(({ release }) => release.name)
  if (!found) throw badInput(`There is no release or entry named "${name}".${didYouMean(name, names)}`)
  if (twin)
    throw badInput(
      `More than one release is named "${name}". Choose one with --selector, --file or --environment.`,
    )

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
