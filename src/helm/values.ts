// What a helm call is given to render with.
import { createHash } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { merge, oncePerText, textOf, type Fields, type Path } from '../base/data.ts'
import { isFile, newFolder } from '../base/files.ts'
import type { Render } from '../base/release.ts'
import { parseValuesFile } from '../base/yaml/parse.ts'
import { has, showFlag, type Call, type Flag } from './call.ts'
import { assign, parseAssignments } from './set-flag.ts'

const SHAPING = /^--(values|set(-\w+)?|post-renderer(-args)?|skip-schema-validation|enable-dns)$/
/** The order in which helm applies these, whatever their order on the command line. */
const ORDER = ['--values', '--set-json', '--set', '--set-string', '--set-file', '--set-literal']

export interface Values extends Pick<Render, 'flags' | 'layers' | 'values'> {
  /** The same for the same contents, wherever the files lie. */
  digest: string
  /** `digest` leaves the checkout's path out, as a plan digest must. This one marks where it stood. */
  exactDigest: string
  /** The values files, in the order of `flags`. */
  files: string[]
  hasPostRenderer: boolean
  /** The flags that shape the render and give no value, with the text of a post-renderer. */
  otherFlags: string[]
  /** What `--set` and its kin assign. */
  setPaths: Path[]
  /** Only helm can read one of the files: it is behind a plugin or a URL, or our parser refuses it. */
  unreadable: boolean
}

const parseLayer = oncePerText(parseValuesFile)

/**
 * Reads the values that a call names. With `keepIn`, its files are copied there and the flags name the
 * copies, since helmfile and its hooks delete them as soon as the call is answered.
 */
export function readValues(call: Pick<Call, 'flags' | 'cwd'>, root: string, keepIn?: string): Values {
  const result = {
    flags: [] as string[],
    files: [] as string[],
    layers: [] as Fields[],
    values: {},
    setPaths: [] as Path[],
    otherFlags: [] as string[],
    unreadable: false,
  }
  const noted: string[] = []
  const note = (text: string) => noted.push(text)
  const digest = (mark: string) =>
    noted
      .reduce((hash, text) => hash.update(`${text.replaceAll(root, mark)}\0`), createHash('sha256'))
      .digest('hex')
  let kept = 0
  const keep = (file: string): { path: string; text?: string } => {
    const source = resolve(call.cwd, file)
    const content = isFile(source) ? readFileSync(source) : undefined
    note(content?.toString('latin1') ?? file)
    if (!content) return { path: file }
    const path = keepIn ? join(keepIn, `values-${kept++}`) : source
    if (keepIn) writeFileSync(path, content)
    return { path, text: content.toString() }
  }

  const rank = ({ name }: Flag) => (ORDER.includes(name) ? ORDER.indexOf(name) : ORDER.length)
  for (const flag of call.flags.filter(({ name }) => SHAPING.test(name)).sort((a, b) => rank(a) - rank(b))) {
    const { name } = flag
    let { value } = flag
    if (name === '--values' && value !== undefined) {
      const file = keep(value)
      const { data: layer = {}, unreadable } = parseLayer(file.text ?? '')
      value = file.path
      result.files.push(value)
      result.unreadable ||= file.text === undefined || unreadable !== undefined
      result.layers.push(layer)
      result.values = merge(result.values, layer)
    } else if (name.startsWith('--set') && value !== undefined) {
      note(name === '--set-file' ? value.replace(/=[^,]*/g, '') : showFlag(flag))
      for (const [path, given] of parseAssignments(name, value)) {
        const file = name === '--set-file' ? keep(textOf(given)) : undefined
        if (file) value = value.replace(`=${textOf(given)}`, () => `=${file.path}`)
        result.setPaths.push(path)
        result.layers.push(assign({}, path, file?.text ?? given))
        result.values = assign(result.values, path, file?.text ?? given)
      }
    } else {
      note(showFlag(flag))
      const isScript = name === '--post-renderer' && isFile(resolve(call.cwd, value ?? ''))
      result.otherFlags.push(showFlag(flag), (isScript && keep(value ?? '').text) || '')
    }
    result.flags.push(showFlag({ name, value }))
  }
  return {
    ...result,
    hasPostRenderer: has(call, '--post-renderer'),
    digest: digest(''),
    exactDigest: digest('\0'),
  }
}

/** Saves values in a private file, and gives the flag that names it. */
export function writeValues(scratch: string, json: string): string {
  const file = join(newFolder(scratch, 'values'), 'values.json')
  writeFileSync(file, json)
  return `--values=${file}`
}
