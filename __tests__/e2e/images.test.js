// check-images, on a real registry. Its login service is a stand-in, since crane has none.
import { chmodSync } from 'node:fs'
import { request as forward } from 'node:http'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { parseImage } from '../../src/charts/registry/image.ts'
import { Registries } from '../../src/charts/registry/registry.ts'
import { runAction } from '../support/action.js'
import { folder, write } from '../support/bed.js'
import { contextFor } from '../support/context.js'
import { repository } from '../support/git.js'
import { validate } from '../support/marked.js'
import { startRegistry } from '../support/registry.js'
import { closeServers, serve } from '../support/server.js'

const PASSWORD = 'pass:word-of-the-job'
const BASIC = Buffer.from(`ci:${PASSWORD}`).toString('base64')
let crane, digest
beforeAll(async () => {
  crane = await startRegistry()
  digest = await crane.push({ name: 'web', version: '1.4.0' }, 'acme')
  await crane.push({ name: 'web', version: '1.10.0' }, 'acme', '1.10')
})
afterAll(closeServers)

/** The registry behind a front that counts requests and, with a `scheme`, wants a login. */
async function front(scheme, { isPublic = false } = {}) {
  const site = await serve()
  const answerLogin = async (request, response) => {
    const form = new URLSearchParams(
      request.method === 'POST' ? await text(request) : request.url.split('?')[1],
    )
    const isKnown =
      request.headers.authorization === `Basic ${BASIC}` || form.get('refresh_token') === PASSWORD
    response.end(JSON.stringify({ token: isKnown || isPublic ? form.get('scope') : 'anonymous' }))
  }
  site.fault = (request, response) => {
    const { url, method, headers } = request
    const wanted = scheme === 'Basic' ? BASIC : `repository:${url.slice(4).split('/manifests/')[0]}:pull`
    if (url.startsWith('/token')) answerLogin(request, response)
    else if (scheme && headers.authorization !== `${scheme} ${wanted}`)
      response
        .writeHead(401, { 'www-authenticate': `${scheme} realm="${site.url}/token",service="front"` })
        .end()
    else
      forward(`http://${crane.host}${url}`, { method, headers }, (reply) =>
        reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
      ).end()
    return true
  }
  return {
    host: new URL(site.url).host,
    asked: () => site.requests.filter((path) => path.includes('/manifests/')).sort(),
  }
}

function ask(host, names, { config, helper } = {}) {
  const context = contextFor({ config: { retries: { attempts: 1 } } })
  const home = folder({
    '.docker/config.json': typeof config === 'string' ? config : JSON.stringify(config ?? {}),
  })
  if (helper) {
    write(home, {
      'docker-credential-job': `#!/bin/sh\n[ "$1 $(cat)" = "get ${host}" ] || exit 9\n${helper}\n`,
    })
    chmodSync(join(home, 'docker-credential-job'), 0o755)
  }
  const registries = new Registries({ ...context, env: { HOME: home, PATH: `${home}:/usr/bin:/bin` } })
  return Promise.all(names.map((name) => registries.findImage(parseImage(`${host}/${name}`))))
}

const PAIR = ['acme/web:1.4.0', 'acme/web:1.4.1']
const unchecked = (cause) => ({ unchecked: expect.stringContaining(cause) })

describe('a registry', () => {
  test('is asked for tags, digests and repositories, once for each', async () => {
    const { host, asked } = await front()
    const names = [
      ...PAIR,
      `acme/web:other@${digest}`,
      `acme/web@${digest}`,
      `acme/web@sha256:${'0'.repeat(64)}`,
      'acme/wob',
      'acme/wob:latest',
    ]
    expect(await ask(host, names)).toEqual([
      'found',
      'missing',
      'found',
      'found',
      'missing',
      'missing',
      'missing',
    ])
    expect(asked()).toHaveLength(5)
  })

  const reply = (Username) => `echo '${JSON.stringify({ Username, Secret: PASSWORD })}'`
  test.each([
    ['Basic', 'auths', (host) => ({ config: { auths: { [host]: { auth: BASIC } } } })],
    [
      'Bearer',
      'auths under an address',
      (host) => ({ config: { auths: { [`https://${host}/v2/`]: { auth: BASIC } } } }),
    ],
    [
      'Bearer',
      'a name and a password',
      (host) => ({ config: { auths: { [host]: { username: 'ci', password: PASSWORD } } } }),
    ],
    [
      'Bearer',
      'an identity token',
      (host) => ({ config: { auths: { [host]: { identitytoken: PASSWORD } } } }),
    ],
    [
      'Bearer',
      'its helper',
      (host) => ({ config: { credsStore: 'other', credHelpers: { [host]: 'job' } }, helper: reply('ci') }),
    ],
    [
      'Bearer',
      "the store's token",
      (host) => ({ config: { credsStore: 'job', auths: { [host]: {} } }, helper: reply('<token>') }),
    ],
  ])('that wants %s gets the login from %s', async (scheme, _, setUp) => {
    const { host, asked } = await front(scheme)
    expect(await ask(host, PAIR, setUp(host))).toEqual(['found', 'missing'])
    expect(asked()).toHaveLength(2)
  })

  test.each([
    ['no Docker login', () => ({ config: { auths: { 'localhost:1': { auth: BASIC } } } })],
    [
      'no Docker login',
      () => ({
        config: { credsStore: 'job' },
        helper: 'echo credentials not found in native keychain; exit 1',
      }),
    ],
    [
      "refused the job's login",
      (host) => ({ config: { auths: { [host]: { username: 'ci', password: 'old' } } } }),
    ],
    ['docker-credential-job is not on the PATH', () => ({ config: { credsStore: 'job' } })],
    [
      'docker-credential-job failed',
      () => ({ config: { credsStore: 'job' }, helper: `echo ${PASSWORD}; exit 1` }),
    ],
    ['config.json cannot be read', () => ({ config: `{ "auth": ${PASSWORD}` })],
  ])('that refuses access leaves its images unchecked: %s', async (cause, setUp) => {
    const { host } = await front('Bearer')
    const answers = await ask(host, PAIR, setUp(host))
    expect(answers).toEqual([unchecked(cause), unchecked(cause)])
    expect(JSON.stringify(answers)).not.toContain(PASSWORD)
  })

  test('that is public needs no login, nor a helper that works', async () => {
    const { host } = await front('Bearer', { isPublic: true })
    expect(await ask(host, PAIR, { config: { credsStore: 'job' } })).toEqual(['found', 'missing'])
  })

  test.each([404, 429, 503])('that answers %i to everything proves nothing', async (status) => {
    const site = await serve()
    site.fault = (_, response) => Boolean(response.writeHead(status).end())
    expect(await ask(new URL(site.url).host, PAIR)).toEqual(PAIR.map(() => unchecked(`HTTP ${status}`)))
  })
})

describe('check-images', () => {
  const chart = (host) => ({
    'web/Chart.yaml': '{ apiVersion: v2, name: web, version: 1.0.0 }',
    'web/values.yaml': `image: { repository: ${host}/acme/web, tag: 1.4.0, pullPolicy: IfNotPresent }`,
    'web/templates/pod.yaml': `apiVersion: v1
kind: Pod
metadata:
  name: {{ .Release.Name }}
spec:
  containers:
    - name: web
      image: "{{ .Values.image.repository }}:{{ .Values.image.tag }}"
      imagePullPolicy: {{ .Values.image.pullPolicy }}
`,
  })
  const entry = (name, image) =>
    `  - name: ${name}\n    chart: ./web\n    values:\n      - image:\n          ${image.join('\n          ')}\n`

  test('lands on the value, and lists what it could not ask', async () => {
    const [open, closed] = [await front(), await front('Basic')]
    const releases = [
      entry('pushed', ['tag: 1.4.0']),
      entry('unpushed', ['pullPolicy: Always', 'tag: 1.4.1   <== image-not-found unpushed']),
      entry('number', ['tag: 1.10   <== image-not-found number']),
      entry('large', ['tag: 4417302   <== image-invalid large']),
      entry('typo', [`repository: ${open.host}/acme/wob   <== image-not-found typo`]),
      entry('preloaded', ['tag: local', 'pullPolicy: Never']),
      entry('private', [`repository: ${closed.host}/acme/web`]),
    ]
    const run = await validate(
      { ...chart(open.host), 'helmfile.yaml': `releases:\n${releases.join('')}` },
      { 'check-images': 'true' },
    )
    expect(run.found).toEqual(run.expected)
    expect(run.code).toBe(1)
    expect(run.said('number')).toContain('put it in quotes')
    expect(run.report.unchecked).toEqual([
      expect.stringContaining(`1 image (${closed.host}/acme/web:1.4.0) could not be checked`),
    ])
  })

  // Follows the advice of image-not-found.
  test('asks only for the images that change, and for none when it is off', async () => {
    const { host, asked } = await front()
    const state = (tag) => ({
      'helmfile.yaml': `releases:\n${entry('same', ['tag: gone'])}${entry('bumped', [`tag: ${tag}`])}`,
    })
    const dir = repository({ ...chart(host), ...state('1.3.0') })
    write(dir, state('1.4.0'))
    expect((await runAction(dir)).places).toEqual([])
    expect(asked()).toEqual([])
    expect((await runAction(dir, { 'check-images': 'true', 'base-ref': 'main' })).places).toEqual([])
    expect(asked()).toEqual(['v2/acme/web/manifests/1.4.0'])

    const check = async () => (await runAction(dir, { 'check-images': 'true' })).report.findings
    expect(await check()).toMatchObject([
      { release: 'same', message: expect.stringContaining('correct its name or tag') },
    ])
    write(dir, { 'helmfile.yaml': state('1.4.0')['helmfile.yaml'].replace('gone', '1.4.0') })
    expect(await check()).toEqual([])
  })
})
