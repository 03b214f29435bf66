// A chart's .helmignore, as pkg/ignore/rules.go of helm reads it.
import { basename, join } from 'node:path'
import { isFolder, readText } from '../base/files.ts'
import { parseGlob } from '../base/glob.ts'

/** Gives a test for paths inside the folder. Throws on a rule that helm refuses. */
export function readHelmignore(folder: string): (path: string) => boolean {
  const rules = (readText(join(folder, '.helmignore')) ?? '')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => {
      const glob = line.replace(/^!/, '').replace(/\/$/, '')
      const matches = parseGlob(glob.replace(/^\//, ''))
      if (!matches || line.includes('**')) throw new Error(`helm refuses the rule ${line} of its .helmignore`)
      // Most rules hold a word, such as `.swp`, that few paths do.
      const word = /[[\\]/.test(glob) ? '' : (/[^*?/]+/.exec(glob)?.[0] ?? '')
      // To helm, a rule with `!` ignores all that it does not match.
      return (path: string) =>
        line.startsWith('!') !==
        (path.includes(word) &&
          matches(glob.includes('/') ? path : basename(path)) &&
          (!line.endsWith('/') || isFolder(join(folder, path))))
    })
  return (path) => rules.some((ignores) => ignores(path))
}
