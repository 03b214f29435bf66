// Fixtures that say on their own lines what must be found there.
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { runAction } from './action.js'
import { folder } from './bed.js'

const MARK = / +<== (.*)$/

/**
 * A line that ends in `<== rule release` must get that finding: several are parted by commas, the release is
 * left out where there is none, and `~` ends one whose place is approximate. The marks are not written.
 */
export function marked(files) {
  const expected = []
  const bare = Object.entries(files).map(([file, content]) => {
    if (typeof content !== 'string') return [file, content]
    const lines = content.split('\n').map((line, index) => {
      for (const mark of MARK.exec(line)?.[1].split(', ') ?? []) expected.push(`${file}:${index + 1} ${mark}`)
      return line.replace(MARK, '')
    })
    return [file, lines.join('\n')]
  })
  return { root: folder(Object.fromEntries(bare)), expected: expected.sort() }
}

/** Runs the action on a marked fixture. `found` is to equal `expected`; `said(release)` gives its messages. */
export async function validate(files, inputs, options) {
  const { root, expected } = marked(files)
  const before = contentsOf(root)
  const run = await runAction(root, inputs, options)
  const { findings } = run.report
  const found = findings.map(({ rule, release, file, line, approximate }) =>
    [file && `${file}:${line}`, rule, release, approximate && '~'].filter(Boolean).join(' '),
  )
  const said = (name) =>
    findings.flatMap(({ release, message }) => (release === name ? [message] : [])).join('\n')
  const after = contentsOf(root)
  const touched = Object.keys({ ...before, ...after }).filter((path) => before[path] !== after[path])
  return { ...run, root, expected, found: found.sort(), said, touched }
}

function contentsOf(root) {
  const digest = (path) => createHash('sha256').update(readFileSync(path)).digest('hex')
  return Object.fromEntries(
    readdirSync(root, { recursive: true, withFileTypes: true }).map((entry) => {
      const path = join(entry.parentPath, entry.name)
      return [path.slice(root.length + 1), entry.isFile() ? digest(path) : 'folder']
    }),
  )
}
