// Where the action has to fit GitHub's runner and its checkout.
import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { run } from '../../src/base/process.ts'
import { machine, runAction } from '../support/action.js'
import { bin, folder, write } from '../support/bed.js'
import { chartAt } from '../support/charts.js'
import { commit, git, repository } from '../support/git.js'
import { serve } from '../support/server.js'
import { newKey } from '../support/sops.js'

const APP = chartAt('deploy/app', { name: 'app', version: '1.0.0' })
const stack = (more) => ({ 'deploy/helmfile.yaml': `releases: [{ name: web, chart: ./app, ${more} }]\n` })
const greeting = (text) => stack(`values: [{ greeting: ${text} }]`)
const AUTHORIZATION = `Basic ${btoa('x-access-token:job-token')}`

/** git's own server, for the job's token only. */
async function servePrivately(origin) {
  const site = await serve()
  git(origin, 'config', 'uploadpack.allowFilter', 'true')
  site.fault = (request, response) => {
    const { authorization, ...headers } = request.headers
    if (authorization !== AUTHORIZATION) return response.writeHead(401).end()
    const [PATH_INFO, QUERY_STRING = ''] = request.url.split('?')
    const env = {
      ...{
        PATH: process.env.PATH,
        GIT_PROJECT_ROOT: origin,
        GIT_HTTP_EXPORT_ALL: '1',
        PATH_INFO,
        QUERY_STRING,
      },
      ...{ REQUEST_METHOD: request.method, CONTENT_TYPE: headers['content-type'] },
      ...{ GIT_PROTOCOL: headers['git-protocol'], HTTP_CONTENT_ENCODING: headers['content-encoding'] },
    }
    const backend = spawn('git', ['http-backend'], { env })
    request.pipe(backend.stdin.on('error', () => undefined))
    return buffer(backend.stdout).then((answer) => {
      const type = /^Content-Type: (.*)/m.exec(answer.toString('latin1'))[1]
      response.writeHead(200, { 'content-type': type }).end(answer.subarray(answer.indexOf('\r\n\r\n') + 4))
    })
  }
  return site
}

test('the base is compared in a sparse checkout of a private repository that kept no credentials', async () => {
  const origin = repository({ ...APP, ...greeting('before'), 'docs/page.md': 'Outside the cone.' })
  const base = git(origin, 'rev-parse', 'HEAD')
  commit(origin, greeting('after'))
  const [site, dir] = [await servePrivately(origin), folder()]
  for (const args of [
    ['clone', '--depth=1', '--filter=blob:none', '--sparse', `${site.url}/.git`, '.'],
    ['sparse-checkout', 'set', 'deploy'],
  ])
    await run('git', ['-c', `http.extraheader=Authorization: ${AUTHORIZATION}`, ...args], {
      cwd: dir,
      env: machine(),
    })

  const { report } = await runAction(
    dir,
    { 'base-ref': base, 'working-directory': 'deploy', 'github-token': 'job-token' },
    { env: { GITHUB_SERVER_URL: site.url } },
  )
  expect(report.findings).toEqual([])
  expect(report.releases[0].change.objects[0].diff).toContain('-  greeting: before\n+  greeting: after')
})

test('no word of an output is masked, and a switch in secret-env blurs nothing', async () => {
  const dir = repository({ ...APP, ...greeting('before') })
  write(dir, greeting('that is true'))
  const { log, summary, outputs } = await runAction(dir, {
    ...{ 'base-ref': 'HEAD', 'working-directory': 'deploy' },
    'secret-env': ['DEBUG=true', 'QUIET=false', 'ON_ERROR=pass', 'WORD=marker-4f9c2e'],
  })
  expect(log.match(/(?<=^::add-mask::).*/gm)).toEqual(['marker-4f9c2e'])
  expect(outputs).toMatchObject({ result: 'passed', changed: 'true' })
  expect(summary).toContain('greeting: that is true')
})

test('age keys that share a line reach sops on a line each, as every version reads them', async () => {
  const keys = [newKey(), newKey()]
  const dir = folder({
    ...APP,
    ...stack('secrets: [secrets.yaml]'),
    'deploy/secrets.yaml': keys[1].encrypt({ greeting: 'marker-4f9c2e' }),
    'old/sops': `#!/bin/sh\ncase $SOPS_AGE_KEY in *' '*) exit 1 ;; esac\nexec '${bin('sops')}' "$@"\n`,
  })
  const { report } = await runAction(
    dir,
    {
      'working-directory': 'deploy',
      'secret-env': `SOPS_AGE_KEY=${keys.map(({ env }) => env.SOPS_AGE_KEY.trim()).join(' ')}`,
    },
    { env: { PATH: `${join(dir, 'old')}:${machine().PATH}` } },
  )
  expect([report.findings, report.secretFiles, report.releases[0].status]).toEqual([[], undefined, 'valid'])
})
