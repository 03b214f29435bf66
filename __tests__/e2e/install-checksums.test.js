import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { run } from '../../src/base/process.ts'
import { folder, ROOT } from '../support/bed.js'
import { serve } from '../support/server.js'

const [A, B, C, D] = [...'abcd'].map((digit) => digit.repeat(64))

async function update(before, fault) {
  const site = await serve({
    'get.helm.sh/helm4-latest-version': 'v4.9.0\n',
    'get.helm.sh/helm3-latest-version': 'v3.30.0\n',
    'github.com/helmfile/helmfile/releases/latest': '{"tag_name":"v1.9.0"}',
    'github.com/databus23/helm-diff/releases/latest': '{"tag_name":"v3.20.0"}',
    'github.com/getsops/sops/releases/latest': '{"tag_name":"v3.14.0"}',
    'github.com/getsops/sops/releases/download/v3.14.0/sops-v3.14.0.checksums.txt': `${A}  sops-v3.14.0.darwin.arm64\n`,
    'get.helm.sh/helm-v4.9.0-windows-arm64.zip.sha256sum': `${A}  helm-v4.9.0-windows-arm64.zip\n`,
    'get.helm.sh/helm-v3.30.0-linux-amd64.tar.gz.sha256sum': `${B} *helm-v3.30.0-linux-amd64.tar.gz\r\n`,
    'github.com/databus23/helm-diff/releases/download/v3.1.0/helm-diff_3.1.0_checksums.txt': `${C}  helm-diff-linux-amd64.tgz\n${D}  helm-diff-macos-arm64.tgz\n`,
  })
  site.fault = fault
  const text = `export const CHECKSUMS = ${JSON.stringify(before)}`
  const file = join(folder({ 'table.ts': text }), 'table.ts')
  const args = [join(ROOT, 'scripts/update-checksums.js'), '--mirror', site.url, '--table', file]
  const exit = await run(process.execPath, args)
  return { ...exit, untouched: readFileSync(file, 'utf8') === text, table: (await import(file)).CHECKSUMS }
}

test('the script adds new releases and missing platforms, and keeps the rest', async () => {
  const { code, table } = await update({ 'helm-diff 3.1.0': { 'linux-amd64': C, 'linux-arm64': A } })
  expect(code).toBe(0)
  expect(table).toEqual({
    'helm-diff 3.1.0': { 'linux-amd64': C, 'linux-arm64': A, 'darwin-arm64': D },
    'helm 4.9.0': { 'windows-arm64': A },
    'helm 3.30.0': { 'linux-amd64': B },
    'sops 3.14.0': { 'darwin-arm64': A },
  })
})

test('a digest that changed stops it', async () => {
  expect(await update({ 'helm-diff 3.1.0': { 'linux-amd64': A } })).toMatchObject({
    code: 1,
    untouched: true,
    stderr: expect.stringContaining(`now says ${C}`),
  })
})

test('a refusal is not taken for a missing release', async () => {
  const refuse = (request, response) => request.url.endsWith('.txt') && response.writeHead(403).end()
  expect(await update({}, refuse)).toMatchObject({ code: 1, untouched: true })
})
