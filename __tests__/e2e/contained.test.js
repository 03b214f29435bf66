// A run keeps a login and the base's hooks where they belong.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { stringify } from 'yaml'
import { runAction } from '../support/action.js'
import { folder, write } from '../support/bed.js'
import { chartAt, serveCharts } from '../support/charts.js'
import { commit, repository } from '../support/git.js'
import { failing } from '../support/pins.js'
import { serve } from '../support/server.js'

const WEB = { name: 'web', version: '1.0.0' }

test('a login does not follow a redirect from https to http', async () => {
  const auth = { username: 'ci', password: 'secret' }
  const [site, plain] = [await serveCharts([WEB], { tls: true, auth }), await serve()]
  const logins = new Set()
  plain.fault = ({ headers }, response) => logins.add(headers.authorization) && response.writeHead(401).end()
  site.fault = failing('.tgz', Infinity, 302, { location: `${plain.url}/web-1.0.0.tgz` })
  const helmfile = {
    repositories: [{ name: 'acme', url: site.url, caFile: site.caFile, ...auth }],
    releases: [{ ...WEB, chart: 'acme/web' }],
  }
  const { report } = await runAction(folder({ 'helmfile.yaml': stringify(helmfile) }))
  expect(report.findings).toMatchObject([{ rule: 'pin-unauthorized' }])
  expect([...logins]).toEqual([undefined])
})

test('a hook of the base cannot empty a large git-ignored folder of the checkout', async () => {
  const releases = [{ name: 'web', chart: './web' }]
  const hooks = [{ events: ['prepare'], command: 'sh', args: ['-c', 'test -f made/0 && rm made/*'] }]
  const dir = repository({
    ...chartAt('web', WEB),
    '.gitignore': 'made/',
    'helmfile.yaml': stringify({ hooks, releases }),
  })
  commit(dir, { 'helmfile.yaml': stringify({ releases }) })
  write(dir, Object.fromEntries(Array.from({ length: 2001 }, (_, index) => [`made/${index}`, ''])))
  const { code, report } = await runAction(dir, { 'base-ref': 'HEAD~' })
  expect([code, report.findings, readdirSync(join(dir, 'made')).length]).toEqual([0, [], 2001])
})
