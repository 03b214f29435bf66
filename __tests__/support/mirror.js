// A download mirror on loopback: the bed's real programs, packed as their publishers pack them.
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { Header } from 'tar'
import { bin, HELMS } from './bed.js'
import { helmDiffFolder } from './helm-diff.js'
import { serve } from './server.js'

export const OS = process.platform
export const ARCH = process.arch === 'x64' ? 'amd64' : process.arch
export const ENVTEST_LIST =
  'raw.githubusercontent.com/kubernetes-sigs/controller-tools/HEAD/envtest-releases.yaml'

export const digestOf = (content, algorithm = 'sha256') => createHash(algorithm).update(content).digest('hex')

/** A .tar.gz of executable files, stored and not compressed, which is much faster to make and to read. */
export function pack(files) {
  const blocks = Object.entries(files).flatMap(([path, content]) => {
    const body = Buffer.isBuffer(content) ? content : Buffer.from(content)
    const header = new Header({ path, mode: 0o755, size: body.length, type: 'File', mtime: new Date(0) })
    header.encode()
    return [header.block, body, Buffer.alloc(-body.length & 511)]
  })
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]), { level: 0, chunkSize: 2 ** 24 })
}

/**
 * Gives `url` for `download-mirror`, `checksums` for the input of that name, the `site` of server.js, and
 * `archives`, the path of each tool's archive on it. `controlPlane` adds envtest 1.34.1. With `small`, each
 * program is a script that runs the real one, for tests that are not about 250 MB of bytes.
 */
export async function serveMirror({
  helm = HELMS[0],
  helmfile = '1.5.2',
  helmDiff = '3.15.10',
  controlPlane = false,
  small = false,
} = {}) {
  const program = (path) => (small ? `#!/bin/sh\nexec '${path}' "$@"\n` : readFileSync(path))
  const files = {
    'get.helm.sh/helm4-latest-version': `v${helm.version}\n`,
    'github.com/helmfile/helmfile/releases/latest': releasePage('helmfile/helmfile', helmfile),
    'github.com/databus23/helm-diff/releases/latest': releasePage('databus23/helm-diff', helmDiff),
  }
  const lines = []
  const publish = (path, contents, list) => {
    files[path] = pack(contents)
    lines.push(`${digestOf(files[path])}  ${basename(path)}`)
    if (list) files[list] = `${'0'.repeat(64)}  another.tar.gz\n${lines.at(-1)}\n`
    return path
  }

  const helmPath = `get.helm.sh/helm-v${helm.version}-${OS}-${ARCH}.tar.gz`
  const helmfileBase = `github.com/helmfile/helmfile/releases/download/v${helmfile}/helmfile_${helmfile}`
  const diffBase = `github.com/databus23/helm-diff/releases/download/v${helmDiff}/helm-diff`
  const archives = {
    helm: publish(helmPath, { [`${OS}-${ARCH}/helm`]: program(helm.path) }, `${helmPath}.sha256sum`),
    helmfile: publish(
      `${helmfileBase}_${OS}_${ARCH}.tar.gz`,
      { helmfile: program(bin('helmfile')), LICENSE: '' },
      `${helmfileBase}_checksums.txt`,
    ),
    helmDiff: publish(
      `${diffBase}-${OS === 'darwin' ? 'macos' : OS}-${ARCH}.tgz`,
      filesOf(helmDiffFolder(), 'diff/'),
      `${diffBase}_${helmDiff}_checksums.txt`,
    ),
  }
  if (controlPlane) {
    const asset = `envtest-v1.34.1-${OS}-${ARCH}.tar.gz`
    archives.envtest = publish(
      `github.com/kubernetes-sigs/controller-tools/releases/download/envtest-v1.34.1/${asset}`,
      {
        'controller-tools/envtest/etcd': program(bin('etcd')),
        'controller-tools/envtest/kube-apiserver': program(bin('kube-apiserver')),
      },
    )
    const hash = digestOf(files[archives.envtest], 'sha512')
    files[ENVTEST_LIST] = `releases:\n  v1.34.1:\n    ${asset}:\n      hash: ${hash}\n`
  }

  const site = await serve(files)
  return { url: site.url, checksums: lines.join('\n'), site, archives }
}

/** The contents of every file under a folder, by path. */
export function filesOf(folder, prefix = '') {
  const paths = readdirSync(folder, { recursive: true }).filter((path) =>
    statSync(join(folder, path)).isFile(),
  )
  return Object.fromEntries(paths.map((path) => [prefix + path, readFileSync(join(folder, path))]))
}

function releasePage(repository, version) {
  return `<html><head><meta property="og:url" content="/${repository}/releases/tag/v${version}" /></head>
<body>Follows <a href="/${repository}/releases/tag/v0.1.0">v0.1.0</a></body></html>`
}
