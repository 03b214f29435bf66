// Which release an error of helmfile is about. It often names only a file, a hook or a folder of its own.
import { dirname, resolve } from 'node:path'
import { at, listOf, textOf } from '../base/data.ts'
import { splitAtTemplates } from '../base/words.ts'
import { couldBecome, PATCHES, type Declaration } from './declaration.ts'
import type { State, StateValue } from './states.ts'

/** The release that the first line names, and the field of it. */
const NAMING =
  /^.*(?<!undefined )(?:release(?:\(s\))?|releases with ID) "(?<quoted>[^"]{1,1000})"(?:\.(?<key>\w+))?|^.*?(?:failed processing release|cycle detected:) (?<bare>[^\s:]+)/

export const ABOUT_NEEDS = /^cycle detected|^release\(s\) .* an undefined release/

/** The part of a release that failed; nothing when the error is not about this release. */
export function faultIn(reason: string, declaration: Declaration): StateValue | undefined {
  const { quoted, bare, key = '' } = NAMING.exec(reason)?.groups ?? {}
  const label = quoted ?? bare
  if (!label) return clueIn(reason, declaration)

  const [name = '', namespace] = label.split('/').reverse()
  const own = declaration.text('namespace')
  if (!couldBecome(declaration.text('name'), name) || (namespace && own && !couldBecome(own, namespace)))
    return undefined
  const named = /to inherit/.test(reason) ? 'inherit' : key
  const field = ABOUT_NEEDS.test(reason) ? 'needs' : named
  return clueIn(reason, declaration) ?? declaration.field(field) ?? declaration.own
}

function clueIn(reason: string, declaration: Declaration): StateValue | undefined {
  if (reason.includes('hook[')) return failedHook(reason, declaration.items('hooks'))

  // The folder is `namespace/context/name`, less what the release lacks, and then that of a pulled chart.
  const steps = /\/chartify\d+\/(\S{1,1000}?)(?:\/templates\/|[\s:"'])/.exec(reason)?.[1]?.split('/')
  if (steps) {
    const [name, namespace] = [declaration.text('name'), declaration.text('namespace')]
    const isIt = [name, namespace].every((text) => !text || steps.some((step) => couldBecome(text, step)))
    return isIt ? (PATCHES.map((key) => declaration.field(key)).find(Boolean) ?? declaration.own) : undefined
  }

  const condition = declaration.text('condition')
  const absent = /^environment values field '\.(.+?)' not found/.exec(reason)?.[1]
  const isMalformed = reason.startsWith('Condition value') && !/^$|\.enabled$/.test(condition)
  if (isMalformed || (absent && `${condition}.`.startsWith(`${absent}.`)))
    return declaration.field('condition')

  const files = filesIn(reason, declaration.state)
  return ['values', 'valuesTemplate', 'secrets', ...PATCHES]
    .flatMap((list) => declaration.items(list))
    .find((item) => declaration.filesOf(item)?.some((file) => files.includes(file)))
}

/** The paths that an error may mean by what it puts in quotes or brackets. */
export function filesIn(reason: string, state: State): string[] {
  const names = [...reason.matchAll(/(?:file|matching|render) ["[](.{1,1000}?)["\]]/g)].map(
    ([, name = '']) => name,
  )
  return names.flatMap((name) => [dirname(state.file), state.cwd].map((folder) => resolve(folder, name)))
}

export function failedHook(reason: string, hooks: StateValue[]): StateValue | undefined {
  const command = /hook\[[^\]\n]{0,500}\]: command `([^`\n]{0,2000})` failed/.exec(reason)?.[1]
  if (command === undefined) return undefined
  const candidates = hooks.filter(({ value }) => couldBecome(textOf(at(value, 'command')), command))
  const hasArguments = ({ value }: StateValue) =>
    listOf(at(value, 'args'))
      .flatMap((arg) => textOf(arg).split('\n').flatMap(splitAtTemplates))
      .every((piece) => reason.includes(piece.trim()))
  return reason.includes('ARGS:') ? candidates.find(hasArguments) : candidates[0]
}
