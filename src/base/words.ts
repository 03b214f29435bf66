import { distance } from 'fastest-levenshtein'

/** The candidate that a mistyped word most likely meant, when one is close enough. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined
  let least = Math.max(1, Math.min(3, Math.floor(word.length / 3))) + 1
  for (const candidate of candidates) {
    if (Math.abs(word.length - candidate.length) >= least) continue
    const apart = countSlips(word.toLowerCase(), candidate.toLowerCase())
    if (apart < least && candidate !== word) [best, least] = [candidate, apart]
  }
  return best
}

/** The edit distance, in which letters that changed places are one slip and not two. */
function countSlips(word: string, meant: string): number {
  let least = distance(word, meant)
  if (least <= 6 && word.length === meant.length && sortLetters(word) === sortLetters(meant))
    return Math.ceil(least / 2)
  // A swap saves one edit of two, so words that are further apart cannot come within three slips.
  for (let at = 0; least > 1 && least <= 6 && at < word.length - 1; at++) {
    const swapped = word.charAt(at + 1) + word.charAt(at)
    const found = meant.indexOf(swapped, at - 2)
    if (found < 0 || found > at + 2) continue
    const before = distance(word.slice(0, at), meant.slice(0, found))
    if (before + 1 < least)
      least = Math.min(least, before + 1 + countSlips(word.slice(at + 2), meant.slice(found + 2)))
  }
  return least
}

function sortLetters(word: string): string {
  return word.split('').sort().join('')
}

/** ` Did you mean "x"?`, or nothing. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const meant = nearest(word, candidates)
  return meant === undefined ? '' : ` Did you mean "${meant}"?`
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`
}

/** The words as Markdown code, with "or" before the last. */
export function alternatives(words: readonly string[]): string {
  const all = words.map((word) => `\`${word}\``)
  return [all.slice(0, -1).join(', '), all.at(-1)].filter(Boolean).join(' or ')
}

/** The pieces of text around each `{{ … }}`. One that is left open ends with the text. */
export function splitAtTemplates(text: string): string[] {
  return text.split(/\{\{[^}]*(?:\}(?!\})[^}]*)*(?:\}\})?/)
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
}

export function quoteForShell(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`
}

/** `a, b, c and 2 more` */
export function listSome(names: readonly string[], atMost = 5): string {
  const more = names.length > atMost ? ` and ${names.length - atMost} more` : ''
  return names.slice(0, atMost).join(', ') + more
}
