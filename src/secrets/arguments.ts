// A call's arguments without what may be secret in them, also where the run has not learnt it as a secret yet.
import { isSecretName } from '../base/secrets/secret-names.ts'
import { HIDDEN } from '../base/secrets/secrets.ts'
import { hideInLines } from './config-text.ts'

const SETS_VALUES = /^--(?:state-values-)?set(?:-[a-z]+)?$/
/** Their values are credentials, further arguments or free text. */
const OPAQUE = /^(?:-[pudH]|--(?:username|user|header|data|description|[\w-]*args))$/
/** These say what a request to Kubernetes or a registry is about. Any other may be a signature. */
const PUBLIC_PARAMETER = /^(?:dryRun|fieldManager|fieldSelector|labelSelector|limit|page|scope|watch)=/

export function hideArguments(words: string[]): string[] {
  return words.map((word, index) => {
    const before = words[index - 1] ?? ''
    if (isHiding(before)) return hideValue(before, word)
    const [flag = ''] = word.split('=', 1)
    if (flag !== word && isHiding(flag)) return `${flag}=${hideValue(flag, word.slice(flag.length + 1))}`
    return word.includes('://') && !/\s/.test(word)
      ? hideQuery(word)
      : hideInLines(word.split('\n')).join('\n')
  })
}

function isHiding(flag: string): boolean {
  return SETS_VALUES.test(flag) || OPAQUE.test(flag) || (/^--[\w-]+$/.test(flag) && isSecretName(flag))
}

/** Only the first name of a `--set` is kept, since a later one cannot be told from a part of a value. */
function hideValue(flag: string, value: string): string {
  const name = SETS_VALUES.test(flag) ? /^[\w.[\]\\/-]+=/.exec(value)?.[0] : undefined
  return (name ?? '') + HIDDEN
}

function hideQuery(url: string): string {
  const start = url.indexOf('?') + 1
  if (start === 0) return url
  const hide = (pair: string) =>
    PUBLIC_PARAMETER.test(pair) ? pair : (/^[\w-]+=/.exec(pair)?.[0] ?? '') + HIDDEN
  return url.slice(0, start) + url.slice(start).split('&').map(hide).join('&')
}
