// Bundles the action into dist/ and the command line into dist/cli/.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import ncc from '@vercel/ncc'

const ENTRIES = { dist: 'src/action/main.ts', 'dist/cli': 'src/cli/main.ts' }
// ncc takes a path in the code for an asset, and rewrites it, when some file below this folder fits it.
const NO_ASSETS = resolve('dist/none')

const files = { 'dist/licenses.txt': licences() }
for (const [folder, entry] of Object.entries(ENTRIES)) {
  const options = { minify: true, quiet: true, transpileOnly: true, cache: false, filterAssetBase: NO_ASSETS }
  const { code, assets } = await ncc(resolve(entry), options)
  files[join(folder, 'index.js')] = code
  for (const [name, { source }] of Object.entries(assets)) files[join(folder, name)] = source
}

rmSync('dist', { recursive: true, force: true })
mkdirSync('dist/cli', { recursive: true })
for (const [path, content] of Object.entries(files))
  writeFileSync(path, content, { mode: String(content).startsWith('#!') ? 0o755 : 0o644 })

function licences() {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'))
  const bundled = Object.entries(packages).filter(([path, { dev }]) => path && !dev && existsSync(path))
  const texts = bundled.map(([path, { version, license }]) => {
    const file = readdirSync(path).find((name) => /^licen[cs]e/i.test(name))
    const text = file ? readFileSync(join(path, file), 'utf8').replaceAll('\r', '').trim() : ''
    return `${path.replace(/.*node_modules\//, '')} ${version} (${license})\n\n${text}\n`
  })
  return texts.join(`\n${'-'.repeat(80)}\n`)
}
