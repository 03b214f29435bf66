// A chart's .helmignore, as pkg/ignore/rules.go of helm reads it.
import { basename, join } from 'node:path'
import { isFolder, readText } from '../base/files.ts'

const STAR = '*'
/** A character, which may be escaped, or a class of them. */
const TOKEN = /\[\^?(?:(?:\\.|[^\\\]-])(?:-(?:\\.|[^\\\]-]))?){1,255}\]|\\.|./gsu

type Token = typeof STAR | ((character: string) => boolean)

/** Gives a test for paths inside the folder. Throws on a rule that helm refuses. */
export function readHelmignore(folder: string): (path: string) => boolean {
  const rules = (readText(join(folder, '.helmignore')) ?? '')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => {
      const glob = line.replace(/^!/, '').replace(/\/$/, '')
      const tokens = parseGlob(glob.replace(/^\//, ''))
      if (!tokens || line.includes('**')) throw new Error(`helm refuses the rule ${line} of its .helmignore`)
      // Most rules hold a word, such as `.swp`, that few paths do.
      const word = /[[\\]/.test(glob) ? '' : (/[^*?/]+/.exec(glob)?.[0] ?? '')
      // To helm, a rule with `!` ignores all that it does not match.
      return (path: string) =>
        line.startsWith('!') !==
        (path.includes(word) &&
          matches(tokens, glob.includes('/') ? path : basename(path)) &&
          (!line.endsWith('/') || isFolder(join(folder, path))))
    })
  return (path) => rules.some((ignores) => ignores(path))
}

/** The syntax of Go's filepath.Match. Nothing when the glob is malformed. */
function parseGlob(glob: string): Token[] | undefined {
  const tokens = glob.match(TOKEN) ?? []
  if (tokens.some((token) => token === '[' || token === '\\')) return undefined
  const code = (written: string) => written.replace(/^\\/, '').codePointAt(0) ?? 0
  return tokens.map((token): Token => {
    if (token === STAR) return STAR
    if (token === '?') return (character) => character !== '/'
    if (!token.startsWith('[')) return (character) => character.codePointAt(0) === code(token)
    const negated = token.startsWith('[^')
    const ranges = [...token.slice(negated ? 2 : 1, -1).matchAll(/(\\.|.)(?:-(\\.|.))?/gsu)]
    return (character) => {
      const point = character.codePointAt(0) ?? 0
      return negated !== ranges.some(([, low = '', high = low]) => code(low) <= point && point <= code(high))
    }
  })
}

function matches(tokens: Token[], path: string): boolean {
  const characters = Array.from(path)
  // Whether the tokens so far can stand for the first so many characters.
  let reached = [true, ...characters.map(() => false)]
  for (const token of tokens) {
    const next = [token === STAR && reached[0] === true]
    for (const [index, character] of characters.entries())
      next.push(
        token === STAR
          ? reached[index + 1] === true || (next[index] === true && character !== '/')
          : reached[index] === true && token(character),
      )
    reached = next
  }
  return reached.at(-1) === true
}
