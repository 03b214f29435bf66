// The programs of the test bed, which scripts/bed.sh installs.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url)).replace(/\/$/, '')
/** OTHER_HELMFILE is the path of a helmfile to test in place of the bed's. */
export const bin = (name) =>
  (name === 'helmfile' && process.env.OTHER_HELMFILE) || join(ROOT, '.bed/main/bin', name)
export const HELMS = [
  { major: 4, version: '4.2.0', path: bin('helm') },
  { major: 3, version: '3.19.0', path: join(ROOT, '.bed/helm3/bin/helm') },
]

const folders = []

/** A fresh folder that holds the given files. One that starts with `#!` is made executable. */
export function folder(files = {}) {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'gate-test-')))
  folders.push(path)
  return write(path, files)
}

export function write(path, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true })
    writeFileSync(join(path, name), content, { mode: String(content).startsWith('#!') ? 0o755 : 0o644 })
  }
  return path
}

export function removeFolders() {
  for (const path of folders.splice(0)) rmSync(path, { recursive: true, force: true })
}
