// Bundles the action into dist/ and the command line into dist/cli/.
import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'

rmSync('dist', { recursive: true, force: true })
for (const [entry, folder] of [
  ['src/action/main.ts', 'dist'],
  ['src/cli/main.ts', 'dist/cli'],
]) {
  const flags = ['--out', folder, '--minify', '--quiet', '--transpile-only', '--no-cache']
  execFileSync('ncc', ['build', entry, ...flags, '--license', 'licenses.txt'], { stdio: 'inherit' })
}
