// The lock file of a state file, which pins what the state leaves open.
import { dirname, resolve } from 'node:path'
import { at, listOf, textOf } from '../base/data.ts'
import type { Place } from '../base/failure.ts'
import { oncePerFile } from '../base/files.ts'
import { placeInFile } from '../base/yaml/outline.ts'
import { parseAsText } from '../base/yaml/parse.ts'
import { satisfies } from '../charts/versions.ts'
import type { Entry } from './inventory.ts'
import { stateSetting } from './states.ts'

const readDependencies = oncePerFile((text) => (text ? listOf(parseAsText(text).dependencies) : []))

export function readLock({
  release,
  declaration,
}: Entry): { version: string; place: () => Place } | undefined {
  if (!declaration) return undefined
  const { state } = declaration
  const named = textOf(stateSetting(state, 'lockFilePath'))
  const file = named
    ? resolve(dirname(state.file), named)
    : `${state.file.replace(/\.gotmpl$/, '').replace(/\.ya?ml$/, '')}.lock`
  const chart = release.chart.slice(release.chart.indexOf('/') + 1)
  const versions = readDependencies(file).map((item) =>
    at(item, 'name') === chart ? textOf(at(item, 'version')) : '',
  )
  const index = versions.findIndex((version) => version && satisfies(version, release.version || '*'))
  const version = versions[index]
  const place = () => placeInFile(file, ['dependencies', index, 'version'])
  return version ? { version, place } : undefined
}
