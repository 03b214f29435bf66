// A chart's default values, with those of its subcharts under their names.
import { at, fieldsOf, listOf, merge, textOf, type Fields } from '../../base/data.ts'
import type { ChartFiles } from '../../base/release.ts'
import { parseValuesFile } from '../../base/yaml/parse.ts'

interface Subchart {
  /** Where its values go: its alias, or else its name. */
  key: string
  /** Its folder among the files. */
  prefix: string
  /** The paths in the parent's values that switch it on or off. */
  conditions: string[]
}

export function readDefaults(files: ChartFiles, prefix = ''): Fields {
  const inherited = listSubcharts(files, prefix).map(
    (sub) => [sub.key, readDefaults(files, sub.prefix)] as const,
  )
  return merge(Object.fromEntries(inherited), read(files, `${prefix}values.yaml`))
}

export function listSubcharts(files: ChartFiles, prefix: string): Subchart[] {
  const folders = [...files.keys()]
    .filter(
      (file) => file.startsWith(prefix) && /^charts\/[^/]+\/Chart\.yaml$/.test(file.slice(prefix.length)),
    )
    .map((file) => file.slice(0, -'Chart.yaml'.length))
  if (folders.length === 0) return []
  const dependencies = ['Chart.yaml', 'requirements.yaml']
    .flatMap((file) => listOf(read(files, prefix + file).dependencies))
    .map(fieldsOf)

  return folders.flatMap((folder) => {
    const name = textOf(read(files, `${folder}Chart.yaml`).name)
    const uses = dependencies.filter((dependency) => dependency.name === name)
    return (uses.length > 0 ? uses : [{}]).map((use) => ({
      key: textOf(at(use, 'alias')) || name,
      prefix: folder,
      conditions: textOf(at(use, 'condition')).match(/[^\s,]+/g) ?? [],
    }))
  })
}

function read(files: ChartFiles, name: string): Fields {
  return parseValuesFile(files.get(name)?.toString() ?? '').data ?? {}
}
