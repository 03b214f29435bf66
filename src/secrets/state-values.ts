// The state values that `helmfile-flags` gives. They are secret by the same rules as the step's variables, so each
// is listed as a variable. Its name is its key, `=` and its place among the flags, which no real variable can have.
import { dirname, isAbsolute, join, resolve } from 'node:path'
import { leaves, oncePerText, textOf, toJson } from '../base/data.ts'
import { isFolder, newFolder, readText, writeFiles } from '../base/files.ts'
import type { Env } from '../base/process.ts'
import { isSecretName } from '../base/secrets/secret-names.ts'
import { parseValuesFile } from '../base/yaml/parse.ts'
import { keyAt } from '../helm/harvest-secrets.ts'
import type { Target } from '../helmfile/run.ts'
import { findEntryPoint } from '../helmfile/states.ts'
import type { Context } from '../settings/context.ts'
import { replaceAt } from './variant.ts'

type Workflow = Pick<Context, 'options' | 'env' | 'root'>

const FILE = '--state-values-file='
const SET = /(?<=^--state-values-set=|,)([^=,]+)=((?:\\,|[^,])*)/g
/** Only here may quotes hold a comma. */
const SET_STRING = /(?<=^--state-values-set-string=|,)([^=,]+)=(["'][^"']*["']|(?:\\,|[^,])*)/g

const parseFile = oncePerText(parseValuesFile)

/** For judging what is secret, and not for starting a program. */
export function withStateValues<T extends Workflow>(context: T, target: Target): T {
  const given = context.options.helmfileFlags.load.flatMap((flag, index): [string, string][] => {
    const assigned = flag.startsWith('--state-values-set') ? [...flag.matchAll(patternOf(flag))] : []
    const inFile = readFile(context, target, flag)?.secrets ?? []
    return [
      ...assigned.map(({ 1: key = '', 2: value = '', index: at }) => ({ key, value, at })),
      ...inFile,
    ].flatMap(({ key, value, at }) => (value === 'null' ? [] : [[nameOf(key, index, at), value]]))
  })
  return { ...context, env: { ...context.env, ...Object.fromEntries(given) } }
}

/** A file that is remote or a template, or that does not parse, may give anything, and cannot be varied. */
export function hasUnreadStateValues(context: Workflow, target: Target): boolean {
  return context.options.helmfileFlags.load.some(
    (flag) => flag.startsWith(FILE) && !readFile(context, target, flag),
  )
}

/** The flags again, with the state values that `others` has in the place of their own. */
export function replaceStateValues(context: Context, target: Target, others: Env): string[] {
  return context.options.helmfileFlags.load.map((flag, index) => {
    if (flag.startsWith('--state-values-set'))
      return flag.replace(
        patternOf(flag),
        (_, key: string, value: string, at: number) => `${key}=${others[nameOf(key, index, at)] ?? value}`,
      )
    const file = readFile(context, target, flag)
    if (!file) return flag
    const values = file.secrets.reduce((fields, { key, at, path }) => {
      const other = others[nameOf(key, index, at)]
      const keepType = (real: unknown) => (typeof real === 'string' ? other : Number(other))
      return other === undefined ? fields : replaceAt(fields, [path], keepType)
    }, file.values)
    const folder = newFolder(context.scratch, 'state-values')
    writeFiles(folder, new Map([['values.yaml', toJson(values)]]))
    return FILE + join(folder, 'values.yaml')
  })
}

function nameOf(key: string, flag: number, at: number): string {
  return `${key}=${flag}.${at}`
}

function patternOf(flag: string): RegExp {
  return flag.startsWith('--state-values-set-string=') ? SET_STRING : SET
}

/**
 * helmfile looks for the file beside the entry point. One of the checkout is ordinary, as other values files are,
 * but for its references and what has a secret's name.
 */
function readFile({ options, env, root }: Workflow, target: Target, flag: string) {
  if (!flag.startsWith(FILE) || flag.endsWith('.gotmpl')) return undefined
  const name = flag.slice(FILE.length)
  const entry = findEntryPoint(target.file, options.workingDirectory, env) ?? options.workingDirectory
  const file = resolve(isFolder(entry) ? entry : dirname(entry), name)
  const text = readText(file)
  const values = text === undefined ? undefined : parseFile(text).data
  if (!values) return undefined
  const isOutside = isAbsolute(name) || !file.startsWith(`${root}/`)
  const secrets = [...leaves(values)]
    .filter(([, value]) => typeof value !== 'object')
    .map(([path, value], at) => ({ key: keyAt(values, path), value: textOf(value), at, path }))
    .filter(({ key, value }) => isOutside || isSecretName(key) || value.includes('ref+'))
  return { values, secrets }
}
