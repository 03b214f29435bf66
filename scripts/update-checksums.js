// Adds the newest releases to the built-in checksums, and the platforms that a listed version lacks.
// Usage: node scripts/update-checksums.js [--mirror URL] [--table FILE]
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import { format, resolveConfig } from 'prettier'
import { latestVersion, publishedChecksum, Unpublished } from '../src/tools/fetch.ts'
import { PLATFORMS, PUBLISHERS } from '../src/tools/publishers.ts'

const { helm } = PUBLISHERS
const HELM_3 = { ...helm, latest: { ...helm.latest, url: 'https://get.helm.sh/helm3-latest-version' } }
const TOOLS = [...Object.values(PUBLISHERS), HELM_3]

const { values } = parseArgs({ options: { mirror: { type: 'string' }, table: { type: 'string' } } })
const file = resolve(values.table ?? join(import.meta.dirname, '../src/tools/checksums.ts'))
const { CHECKSUMS: table } = await import(pathToFileURL(file))
const job = {
  dir: mkdtempSync(join(tmpdir(), 'checksums-')),
  downloadMirror: values.mirror,
  signal: new AbortController().signal,
}

async function refresh(release, platform) {
  const [name, version] = release.split(' ')
  const tool = TOOLS.find((each) => each.name === name)
  const key = `${platform.os}-${platform.arch}`
  const known = table[release]?.[key]
  try {
    const { digest, source } = await publishedChecksum(job, tool, version, platform)
    // A released archive never changes, so a new digest is for a person to look into.
    if (known && known !== digest)
      throw new Error(`${release} ${key} is ${known}, but ${source} now says ${digest}.`)
    if (!known) console.log(`Added ${release} ${key}`)
    table[release] = { ...table[release], [key]: digest }
  } catch (error) {
    if (!(error instanceof Unpublished)) throw error
    console.log(`Not published: ${release} ${key}`)
  }
}

try {
  const releases = new Set(Object.keys(table))
  // kustomize's newest release may be one of its libraries, so its versions are added by hand.
  for (const tool of TOOLS.filter(({ name }) => name !== 'kustomize'))
    releases.add(`${tool.name} ${await latestVersion(job, tool)}`)
  for (const release of releases) for (const platform of PLATFORMS) await refresh(release, platform)

  const source = `// The SHA-256 of the publishers' archives. Written by scripts/update-checksums.js.
export const CHECKSUMS: Record<string, Record<string, string>> = ${JSON.stringify(table, null, 2)}`
  writeFileSync(
    file,
    await format(source, { ...(await resolveConfig(import.meta.filename)), parser: 'typescript' }),
  )
} catch (error) {
  console.error(error.message)
  process.exitCode = 1
} finally {
  rmSync(job.dir, { recursive: true, force: true })
}
