// helmfile writes what was decrypted beside the encrypted file, as `secret<digits><extension>`, and removes it a
// moment later (DecryptSecret in pkg/helmexec/exec.go). If it is killed in between, a shell that outlives this
// process removes the file.
import { spawnSync } from 'node:child_process'
import { dirname, extname } from 'node:path'
import { remember } from '../../base/data.ts'
import { namesIn } from '../../base/files.ts'
import { startWatcher } from '../../base/process.ts'

/** Its arguments are the extension, and the names that were there before, between slashes. */
const SWEEP = `for file in secret[0-9]*"$1"; do
  stem=\${file%"$1"}
  case \${stem#secret} in *[!0-9]*) continue ;; esac
  case $2 in */"$file"/*) ;; *) rm -f -- "$file" ;; esac
done`
/** Its input closes with no line when this process ends. helmfile may outlive that by a second. */
const WATCHER = `read -r line || for pause in 1 1 0; do\n${SWEEP}\nsleep $pause\ndone`

/** For one run of helmfile. */
export class Leftovers {
  readonly #watchers = new Map<string, () => void>()

  /** Call it before helmfile is given the decrypted text of `path`. */
  watch(path: string): void {
    const [cwd, extension] = [dirname(path), extname(path)]
    remember(this.#watchers, `${cwd}/${extension}`, () => {
      const before = namesIn(cwd).filter((name) => /^secret\d/.test(name))
      const args = ['sh', extension, `/${before.join('/')}/`]
      const sweep = () => void spawnSync('/bin/sh', ['-c', SWEEP, ...args], { cwd })
      const pipe = startWatcher(WATCHER, args, cwd)
      process.setMaxListeners(0).on('exit', sweep)
      return () => {
        process.off('exit', sweep)
        pipe.end('\n')
      }
    })
  }

  /** helmfile has ended by itself, so it has removed its files. */
  release(): void {
    for (const release of this.#watchers.values()) release()
  }
}
