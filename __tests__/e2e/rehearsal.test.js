import { execFileSync, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { join } from 'node:path'
import { stringify } from 'yaml'
import { run } from '../../src/base/process.ts'
import { machine, runAction, startAction } from '../support/action.js'
import { bin, folder, HELMS, write } from '../support/bed.js'
import { startCluster } from '../support/cluster.js'
import { until } from '../support/deploy.js'
import { serveMirror } from '../support/mirror.js'
import { startRegistry } from '../support/registry.js'

const PASSWORD = 'hunter2-hunter2'
const saying = expect.stringMatching
const documents = (objects) => objects.map((o) => (typeof o === 'string' ? o : stringify(o))).join('\n---\n')

/** A release of a local chart that holds these objects. One given as text is a template. */
function render(name, objects, { crds = [], ...release } = {}) {
  const files = {
    [`${name}/Chart.yaml`]: `{apiVersion: v2, name: ${name}, version: 1.0.0}`,
    [`${name}/templates/all.yaml`]: documents(objects),
    ...(crds.length > 0 && { [`${name}/crds/all.yaml`]: documents(crds) }),
  }
  return { name, namespace: 'shop', chart: `./${name}`, ...release, files }
}

/** A checkout of `head`, whose only commit is `base`. `state` is the rest of helmfile.yaml. */
function repository({ base, head, state, config = {}, files }) {
  const dir = folder({ '.helmfile-gate.yaml': stringify(config), ...files })
  const declare = (releases) =>
    write(dir, {
      ...Object.assign({}, ...releases.map((release) => release.files)),
      'helmfile.yaml': stringify({
        ...state,
        releases: releases.map((one) => ({ ...one, files: undefined })),
      }),
    })
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
      cwd: dir,
      env: machine(),
      encoding: 'utf8',
    })
  declare(base ?? head)
  git('init', '--quiet', '--initial-branch=main')
  git('add', '.')
  git('commit', '--quiet', '--message=base')
  declare(head)
  const lines = readFileSync(join(dir, 'helmfile.yaml'), 'utf8').split('\n')
  return {
    dir,
    sha: git('rev-parse', 'HEAD').trim(),
    lineOf: (name) => lines.indexOf(`  - name: ${name}`) + 1,
  }
}

/** Starts `rehearse` with servers on the PATH that note their process ids. */
function start({ dir }, inputs, { env, ...options } = {}) {
  const path = folder({ pids: '' })
  for (const name of ['etcd', 'kube-apiserver'])
    write(path, { [name]: `#!/bin/sh\necho $$ >>'${path}/pids'\nexec '${bin(name)}' "$@"\n` })
  const run = startAction(
    dir,
    { command: 'rehearse', 'control-plane': 'system', ...inputs },
    { ...options, env: { PATH: `${path}:${machine(options).PATH}`, ...env } },
  )
  const servers = () =>
    (readFileSync(join(path, 'pids'), 'utf8').match(/\d+/g) ?? []).map((pid) =>
      isRunning(pid) ? 'running' : 'gone',
    )
  return { ...run, servers }
}

function isRunning(pid) {
  return /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout)
}

async function play(...args) {
  const { ended, servers } = start(...args)
  const result = await ended
  const refusals = result.report.findings.filter(({ rule }) => rule === 'rehearsal-failed')
  const said = (name) =>
    Object.fromEntries(
      refusals.filter(({ release }) => release === name).map(({ object = '', message }) => [object, message]),
    )
  const leftovers = readdirSync(result.temp, { recursive: true }).filter((path) =>
    /rehearsal|etcd/.test(path),
  )
  return { ...result, refusals, said, leftovers, servers: servers() }
}

const object = (apiVersion, kind, name, rest = {}, metadata = {}) => ({
  apiVersion,
  kind,
  metadata: { name, ...metadata },
  ...rest,
})
const map = (name, metadata) => object('v1', 'ConfigMap', name, {}, metadata)
const hook = (events, base) => ({
  ...base,
  metadata: { ...base.metadata, annotations: { 'helm.sh/hook': events } },
})
const pod = (app, rest, image = 'app:1') => ({
  metadata: { labels: { app } },
  spec: { containers: [{ name: 'app', image, env: [{ name: 'PASSWORD', value: PASSWORD }] }], ...rest },
})
const workload = (kind, name, app, rest) =>
  object('apps/v1', kind, name, { spec: { selector: { matchLabels: { app } }, template: pod(app), ...rest } })
const job = (name, restartPolicy, image) =>
  object('batch/v1', 'Job', name, { spec: { template: pod(name, { restartPolicy }, image) } })
const volume = (storage) => ({ accessModes: ['ReadWriteOnce'], resources: { requests: { storage } } })
const claim = (name, size) => object('v1', 'PersistentVolumeClaim', name, { spec: volume(size) })
const database = (size, rest) =>
  workload('StatefulSet', 'db', 'db', {
    serviceName: 'db',
    volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: volume(size) }],
    ...rest,
  })
const custom = (kind, name, spec = {}, version = 'v1') => object(`acme.test/${version}`, kind, name, { spec })
function crd(kind, { versions = ['v1'], fields = {}, ...rest } = {}) {
  const plural = `${kind.toLowerCase()}s`
  const properties = { hosts: { type: 'array', items: { type: 'string' } }, ...fields }
  const schema = { openAPIV3Schema: { type: 'object', properties: { spec: { type: 'object', properties } } } }
  return object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', `${plural}.acme.test`, {
    spec: {
      group: 'acme.test',
      scope: 'Namespaced',
      names: { kind, plural },
      versions: versions.map((name) => ({ name, served: true, storage: name === 'v1', schema })),
      ...rest,
    },
  })
}

/** A real cluster behind a port that counts connections, and every way to point helm at it. */
async function startProduction() {
  const cluster = await startCluster()
  const door = createServer((socket) => {
    production.visits++
    const inner = connect(new URL(cluster.server).port, '127.0.0.1')
    for (const end of [socket, inner]) end.on('error', () => undefined)
    socket.pipe(inner).pipe(socket)
  })
  await once(door.listen(0, '127.0.0.1'), 'listening')
  const server = `https://127.0.0.1:${door.address().port}`
  const config = readFileSync(cluster.kubeconfig, 'utf8')
    .replace(cluster.server, server)
    .replaceAll('"rehearsal"', '"production"')
  const home = folder({ '.kube/config': config })
  const kubeconfig = join(home, '.kube/config')
  const production = {
    ...{ cluster, config, kubeconfig, visits: 0 },
    args: [`--kubeconfig=${kubeconfig}`, '--kube-context=production', `--kube-apiserver=${server}`],
    env: {
      HOME: home,
      KUBECONFIG: kubeconfig,
      HELM_KUBEAPISERVER: server,
      HELM_KUBETOKEN: JSON.parse(config).users[0].user.token,
      HELM_KUBEINSECURE_SKIP_TLS_VERIFY: 'true',
      HELM_KUBECONTEXT: 'production',
      HELM_DRIVER: 'configmap',
    },
    stop: () => (door.close(), cluster.stop()),
  }
  return production
}

let production, registry
beforeAll(async () => {
  ;[production, registry] = await Promise.all([startProduction(), startRegistry()])
  for (const version of ['1.0.0', '1.1.0']) await registry.push({ name: 'app', version })
})
afterAll(() => production.stop())

describe.each(HELMS)('on Helm $major', (helm) => {
  describe('a healthy pull request that would need pods', () => {
    let result, repo, marks

    function stack(next) {
      const service = { name: 'nobody', namespace: 'shop' }
      const conversion = {
        strategy: 'Webhook',
        webhook: { conversionReviewVersions: ['v1'], clientConfig: { service } },
      }
      const refuseAll = {
        name: 'all.acme.test',
        admissionReviewVersions: ['v1'],
        sideEffects: 'None',
        clientConfig: { service },
        rules: [{ apiGroups: ['*'], apiVersions: ['*'], operations: ['*'], resources: ['*'] }],
      }
      const size = next ? { size: { type: 'integer' } } : {}
      return [
        render(
          'operator',
          [
            crd('Widget', { versions: ['v1', 'v2'], conversion, fields: size }),
            object('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', 'all', {
              webhooks: [refuseAll],
            }),
            object('apiregistration.k8s.io/v1', 'APIService', 'v3.net.test', {
              spec: {
                group: 'net.test',
                version: 'v3',
                service,
                insecureSkipTLSVerify: true,
                groupPriorityMinimum: 1,
                versionPriority: next ? 2 : 1,
              },
            }),
            hook('pre-install', object('v1', 'Namespace', 'hooked')),
            hook('pre-install', crd('Hooked')),
            hook('pre-install,pre-upgrade', job('upgrade-crds', 'Never')),
            map('inside', { namespace: 'hooked' }),
            custom('Gadget', 'own', next ? { size: 1 } : {}, 'v2'),
          ],
          { crds: [crd('Gadget', { versions: ['v1', 'v2'], conversion, fields: size })] },
        ),
        render(
          'app',
          [
            custom('Widget', 'converted', { hosts: [next ? 'b' : 'a'] }, 'v2'),
            custom('Hooked', 'one'),
            custom('Supplied', 'one'),
            object('net.test/v3', 'Policy', 'aggregated', { spec: { next } }),
            claim('grows', next ? '2Gi' : '1Gi'),
            object('v1', 'Service', 'dns', {
              spec: { clusterIP: '172.20.0.10', ports: [{ port: next ? 54 : 53 }] },
            }),
            workload('Deployment', 'agent', 'agent', {
              template: pod('agent', {
                priorityClassName: 'high',
                containers: [{ name: 'a', image: 'a', securityContext: { privileged: true } }],
              }),
            }),
            `{{ if and .Release.IsUpgrade .Values.old }}{{ fail "old values were reused" }}{{ end }}`,
            `apiVersion: batch/v1\nkind: Job\nmetadata: {generateName: octal-, annotations: {helm.sh/hook: post-upgrade}}\nspec: {template: {spec: {restartPolicy: Never, hostIPC: no, containers: [{name: a, image: a}], volumes: [{name: v, secret: {secretName: s, defaultMode: 0755}}]}}}`,
          ],
          { values: next ? [] : [{ old: true }], wait: true, atomic: true },
        ),
        render('licensed', [
          map(next ? 'licensed-2' : 'licensed'),
          '{{ $_ := required "no licence" (lookup "v1" "Secret" "vault" "licence").data }}',
        ]),
        render('same', [map('same'), '{{ if .Release.IsUpgrade }}{{ fail "helm was run again" }}{{ end }}'], {
          namespace: '',
        }),
        render('gone', [map('heirloom'), hook('pre-delete', job('bye', 'Never'))], { installed: !next }),
        render('never-there', [], { installed: false }),
        next ? render('heir', [map('heirloom')]) : render('dropped', [map('dropped')]),
        render('switched-off', [map('switched-off')], { condition: next ? 'no.enabled' : 'yes.enabled' }),
        { name: 'oci', namespace: 'shop', chart: 'registry/app', version: next ? '1.1.0' : '1.0.0' },
        // Without its patch, the server refuses this Service.
        render(
          'patched',
          [
            object('v1', 'Service', 'patched', { spec: { ports: [{ port: 70000 }] } }),
            `{{ $_ := lookup "v1" "Namespace" "" "default" }}`,
          ],
          {
            jsonPatches: [
              {
                target: { version: 'v1', kind: 'Service', name: 'patched' },
                patch: [{ op: 'replace', path: '/spec/ports/0/port', value: next ? 81 : 80 }],
              },
            ],
          },
        ),
      ]
    }

    beforeAll(async () => {
      marks = folder()
      const hooks = ['prepare', 'preapply', 'presync', 'postsync', 'preuninstall', 'postuninstall'].map(
        (event) => ({ events: [event], command: 'touch', args: [join(marks, event)] }),
      )
      const hooked = (releases) =>
        releases.map((one) => (['app', 'gone'].includes(one.name) ? { ...one, hooks } : one))
      repo = repository({
        base: hooked(stack(false)),
        head: hooked(stack(true)),
        state: {
          repositories: [{ name: 'registry', url: `${registry.host}/charts`, oci: true, plainHttp: true }],
          helmDefaults: {
            kubeContext: 'staging',
            args: [...production.args, '--dry-run=server'],
            syncArgs: production.args,
          },
          values: [{ yes: { enabled: true }, no: { enabled: false } }],
        },
        config: { rehearse: { objects: 'cluster' } },
        files: {
          'cluster/licence.yaml': documents([
            object(
              'v1',
              'Secret',
              'licence',
              { stringData: { key: 'k' } },
              { namespace: 'vault', resourceVersion: '7', uid: 'u' },
            ),
          ]),
          'cluster/more/list.json': JSON.stringify({
            apiVersion: 'v1',
            kind: 'List',
            items: [custom('Supplied', 'first'), crd('Supplied')],
          }),
        },
      })
      const event = { name: 'pull_request', payload: { pull_request: { base: { sha: repo.sha } } } }
      production.visits = 0
      result = await play(repo, { kubeconfig: production.config }, { helm, event, env: production.env })
    })

    test('is upgraded from the base that the event names', () => {
      expect(result.report.findings.filter(({ severity }) => severity === 'error')).toEqual([])
      expect(result.refusals).toEqual([])
      expect(result.statuses).toEqual({
        gone: 'deleted',
        operator: 'upgraded',
        app: 'upgraded',
        licensed: 'upgraded',
        same: 'unchanged',
        heir: 'installed',
        oci: 'upgraded',
        patched: 'upgraded',
        'never-there': 'skipped',
        'switched-off': 'skipped',
        dropped: 'skipped',
      })
      expect(result.outputs).toMatchObject({ result: 'passed', changed: 'true' })
      expect(result.report).toMatchObject({
        comparedWith: repo.sha,
        clusters: [{ version: '1.34.3', throwaway: true }],
      })
      expect(result.summary).toMatch(/dropped.*stays installed/)
      expect(result.summary).toMatch(/No pod ran/)
    })

    test('reaches no other cluster, whatever names one', async () => {
      expect(production.visits).toBe(0)
      expect(await production.cluster.kubectl('get', 'secrets,crds', '-A', '-o', 'name')).toBe('')
      const direct = await run(helm.path, ['list', ...production.args], { env: production.env })
      expect([direct.code, production.visits > 0]).toEqual([0, true])
    })

    test('runs no sync hook, and leaves nothing behind', () => {
      expect(readdirSync(marks)).toEqual(['prepare'])
      expect(result).toMatchObject({ servers: ['gone', 'gone'], leftovers: [] })
    })
  })

  describe('a change with many faults', () => {
    let result, repo
    const constant = () => render('user', [custom('Widget', 'old', {}, 'v2')])

    beforeAll(async () => {
      const base = [
        render('crds', [crd('Widget', { versions: ['v1', 'v2'] })]),
        constant(),
        render('web', [
          workload('Deployment', 'web', 'web'),
          database('1Gi'),
          job('once', 'Never'),
          claim('shrinks', '2Gi'),
          map('owned'),
          custom('Widget', 'patched'),
        ]),
        render('intended', [workload('Deployment', 'intended', 'intended')]),
        render('old-name', [map('kept')]),
      ]
      const widgets = crd('Widget', { versions: ['v1', 'v2'] })
      widgets.spec.versions[1].served = false
      const head = [
        render('crds', [widgets]),
        constant(),
        render('web', [
          workload('Deployment', 'web', 'renamed'),
          database('2Gi', { replicas: 2, podManagementPolicy: 'OrderedReady' }),
          job('once', 'Never', 'app:2'),
          claim('shrinks', '1Gi'),
          map('owned'),
          map('a', { namespace: 'nowhere' }),
          map('b', { namespace: 'nowhere' }),
          custom('Widget', 'patched', { hosts: PASSWORD.length }),
          custom('Widget', 'typed', { hosts: { password: PASSWORD } }),
          custom('Widget', 'typo', { hots: [] }),
          hook('pre-upgrade', job('migrate', 'Always')),
          hook('pre-install', job('not-run', 'Always')),
          hook('post-upgrade', custom('Widget', 'hook-typo', { hots: [] })),
        ]),
        render('rival', [map('owned')], { needs: ['shop/web'] }),
        render('homeless', [map('c')], { namespace: 'absent', createNamespace: false }),
        render('early', [
          custom('Late', 'one'),
          object('policy/v1beta1', 'PodSecurityPolicy', 'psp'),
          crd('Stranded'),
          hook('post-install', job('also', 'Always')),
        ]),
        render('late', [crd('Late')]),
        render('victim', [custom('Stranded', 'one')]),
        render(
          'reader',
          [`{{ if lookup "v1" "Namespace" "" "default" }}{{ fail "nothing to look up" }}{{ end }}`],
          { needs: ['victim'] },
        ),
        render('bad-crd', [], { crds: [crd('Bad', { scope: 'Galaxy' })] }),
        render('intended', [workload('Deployment', 'intended', 'renamed')]),
        render('new-name', [map('kept')]),
      ]

      const exceptions = [
        { rule: 'rehearsal-failed', object: 'Deployment/intended', reason: 'It is deleted by hand first.' },
      ]
      repo = repository({ base, head, config: { exceptions, rules: { 'crd-order': 'off' } } })
      result = await play(repo, { 'base-ref': 'main' }, { helm })
    })

    test('fails, goes on after a failure, and does not blame what only depends on one', () => {
      expect(result).toMatchObject({ code: 1, servers: ['gone', 'gone'], leftovers: [] })
      expect(result.statuses).toEqual({
        crds: 'upgraded',
        user: 'failed',
        web: 'failed',
        rival: 'failed',
        homeless: 'failed',
        early: 'failed',
        late: 'installed',
        victim: 'not-attempted',
        reader: 'not-attempted',
        'bad-crd': 'failed',
        intended: 'upgraded',
        'old-name': 'skipped',
        'new-name': 'failed',
      })
      expect({ ...result.said('victim'), ...result.said('reader') }).toEqual({})
    })

    test('reports each refused object of a release, so that excepting one hides no other', () => {
      const wrongType = saying(/spec\.hosts.*(must be of type array|expected list)/)
      expect(result.said('web')).toEqual({
        'Deployment/web': 'Deployment/web is refused: spec.selector: Invalid value: …: field is immutable.',
        'StatefulSet/db': saying(
          /This change touches spec\.volumeClaimTemplates\[0]\.spec\.resources\.requests\.storage\.$/,
        ),
        'Job/once': saying(/spec\.template: .*field is immutable/),
        'PersistentVolumeClaim/shrinks': saying(/can not be less than/),
        'Namespace/nowhere': saying(/^Namespace "nowhere" does not exist\. Create it/),
        'Widget/patched': wrongType,
        'Widget/typed': wrongType,
        'Widget/typo': saying(/spec\.hots/),
        'Widget/hook-typo': saying(/^The hook .*spec\.hots/),
        'Job/migrate': saying(/^The hook Job\/migrate is refused: .*restartPolicy/),
      })
      expect(result.refusals.filter(({ release }) => release === 'web')).toHaveLength(10)
    })

    test('an unknown field is an error only where helm refuses it', () => {
      const warned = result.refusals
        .filter(({ severity }) => severity === 'warning')
        .map((finding) => finding.object)
      expect(warned).toEqual(helm.major === 3 ? ['Widget/typo', 'Widget/hook-typo'] : [])
    })

    test('says what is missing or taken, and what to do', () => {
      expect(result.said('rival')).toEqual({ 'ConfigMap/owned': saying(/belongs to release web/) })
      expect(result.said('new-name')).toEqual({ 'ConfigMap/kept': saying(/belongs to release old-name/) })
      expect(result.said('homeless')).toEqual({ 'Namespace/absent': saying(/createNamespace: true/) })
      expect(result.said('user')).toEqual({
        'Widget/old': saying(
          /no matches for kind "Widget" in version "acme.test\/v2".*shop\/crds does not serve/,
        ),
      })
      expect(result.said('bad-crd')).toEqual({
        'CustomResourceDefinition/bads.acme.test': saying(/spec\.scope/),
      })
      expect(result.said('early')).toEqual({
        'Late/one': saying(/shop\/late brings it, but later/),
        'PodSecurityPolicy/psp': saying(/Kubernetes 1\.34\.3 does not serve/),
        'Job/also': saying(/restartPolicy/),
      })
    })

    test('annotates each finding on its release and quotes no object', () => {
      for (const { release, file, line } of result.refusals)
        expect([file, line]).toEqual(['helmfile.yaml', repo.lineOf(release)])
      expect(result.annotations).toContainEqual({
        severity: 'error',
        title: 'rehearsal-failed: shop/web',
        file: 'helmfile.yaml',
        line: String(repo.lineOf('web')),
        message: result.said('web')['Deployment/web'],
      })
      expect(JSON.stringify(result.refusals) + result.log).not.toContain(PASSWORD)
    })

    test('an intended change is excepted, and the summary says so', () => {
      expect(result.said('intended')).toEqual({})
      expect(result.summary).toMatch(/Deployment\/intended is refused[^]*It is deleted by hand first/)
    })
  })
})

test('helm gets the flags that apply would give it', async () => {
  const needsOld = '{{ if and .Release.IsUpgrade (not .Values.old) }}{{ fail "values were reset" }}{{ end }}'
  const constant = [render('crdless', [map('crdless')], { crds: [crd('Bad', { scope: 'Galaxy' })] })]
  const repo = repository({
    base: [
      ...constant,
      render('reuses', [map('one'), needsOld], { values: [{ old: true }] }),
      render('reinstalled', [database('1Gi')]),
    ],
    head: [
      ...constant,
      render('reuses', [map('two'), needsOld], { reuseValues: true }),
      render('reinstalled', [database('2Gi')], { updateStrategy: 'reinstallIfForbidden' }),
      render('adopts', [map('stray')], { takeOwnership: true }),
      render('lax', [{ ...map('lax'), typo: 1 }], { disableOpenAPIValidation: true }),
      render('hookless', [hook('pre-install', job('never-run', 'Always'))]),
      render('secretive', [workload('Deployment', 'a', 'a', { strategy: { type: '{{ .Values.kind }}' } })], {
        values: [{ kind: 'ref+echo://from-the-vault' }],
      }),
    ],
    state: { helmDefaults: { syncArgs: ['--no-hooks', '--wait'] } },
    config: { rehearse: { objects: 'stray.yaml' } },
    files: { 'stray.yaml': documents([map('stray', { namespace: 'shop' })]) },
  })
  const result = await play(
    repo,
    { 'base-ref': 'main', 'helmfile-flags': '--skip-crds', 'kube-version': '1.30.0' },
    { helm: HELMS[1] },
  )

  expect(result.statuses).toEqual({
    crdless: 'unchanged',
    reuses: 'upgraded',
    reinstalled: 'upgraded',
    adopts: 'installed',
    lax: 'installed',
    hookless: 'installed',
    secretive: 'failed',
  })
  expect(result.said('secretive')).toEqual({ 'Deployment/a': saying(/spec\.strategy/) })
  expect(result.summary + result.log).not.toContain('from-the-vault')
  expect(result.summary).toMatch(/uninstalls the release and installs it again/)
  expect(result.report.unchecked).toContainEqual(saying(/kube-version is 1\.30\.0.* is 1\.34\.3/))
})

test('on a downloaded control plane, each kubeContext is a cluster, and a release that fails in the base hides no other', async () => {
  const east = { kubeContext: 'east' }
  const broken = render('broken', [workload('Deployment', 'Bad_Name', 'a')], east)
  const { dir } = repository({
    base: [broken, render('old', [workload('Deployment', 'web', 'before')], east)],
    head: [
      render('old', [workload('Deployment', 'web', 'after')], east),
      render('new', [map('one')], east),
      render('other', [map('one')], { kubeContext: 'west' }),
      { ...broken, installed: false },
    ],
  })
  const mirror = await serveMirror({ controlPlane: true, small: true })
  const result = await runAction(dir, {
    command: 'rehearse',
    'base-ref': 'main',
    'download-mirror': mirror.url,
  })

  expect(result.log).toMatch(/Control plane: Kubernetes 1\.34\.1/)
  expect(result.statuses).toEqual({
    broken: 'not-attempted',
    new: 'installed',
    other: 'installed',
    old: 'failed',
  })
  expect(result.report.findings.filter(({ rule }) => rule === 'base-unusable')).toMatchObject([
    { message: saying(/first install.*Deployment\/Bad_Name/) },
  ])
  expect(result.report).toMatchObject({
    result: 'failed',
    clusters: [{ context: 'east' }, { context: 'west' }],
  })
})

test('fixed cluster IPs collide, and change, exactly where they would in the real cluster', async () => {
  const service = (name, clusterIP, port = 80) =>
    object('v1', 'Service', name, { spec: { clusterIP, ports: [{ port }] } })
  const kept = (port) => `apiVersion: v1
kind: Service
metadata: { name: kept }
spec: { clusterIP: "{{ dig "spec" "clusterIP" "" (lookup "v1" "Service" "shop" "kept") }}", ports: [{ port: ${port} }] }`
  const addresses = [
    '172.20.0.10',
    '172.21.0.10',
    '10.96.0.10',
    '10.96.0.2',
    '10.97.0.1',
    '10.97.0.0',
    'fd12::a',
  ]
  const alike = (port) =>
    render('alike', [...addresses.map((address, index) => service(`s${index}`, address, port)), kept(port)])
  const bystander = render('bystander', [service('bystander', '172.22.0.10')])
  const stack = repository({
    base: [bystander, alike(80), render('moved', [service('moved', '172.20.7.7')])],
    head: [
      bystander,
      alike(81),
      render('moved', [service('moved', '172.21.7.7')]),
      render('twin', [service('twin', '172.22.0.10')]),
    ],
  })
  const { statuses, said } = await play(stack, { 'base-ref': 'main' })

  expect(statuses).toEqual({ bystander: 'unchanged', alike: 'upgraded', moved: 'failed', twin: 'failed' })
  expect(said('moved')).toEqual({ 'Service/moved': saying(/may not change/) })
  expect(said('twin')).toEqual({ 'Service/twin': saying(/172\.22\.0\.10.*already allocated/) })
})

test('a supplied object that the server refuses is bad input, at its line', async () => {
  const result = await play(
    repository({
      head: [render('web', [map('one')])],
      config: { rehearse: { objects: ['have.yaml'] } },
      files: {
        'have.yaml': `${JSON.stringify(map('fine'))}\n---\n${JSON.stringify(custom('Unknown', 'one'))}\n`,
      },
    }),
  )
  expect(result).toMatchObject({
    places: ['bad-input have.yaml:3'],
    servers: ['gone', 'gone'],
    leftovers: [],
  })
  expect(result.summary).toMatch(/Unknown\/one/)
})

test('a stack that does not render is not rehearsed, and no config makes that a pass', async () => {
  const head = [render('web', ['{{ fail "broken" }}'])]
  const result = await play(repository({ head, config: { rules: { 'render-failed': 'off' } } }))
  expect(result).toMatchObject({ code: 1, servers: [], summary: saying(/Nothing was rehearsed/) })
})

describe('stopped while helm runs', () => {
  async function stopWith(signal) {
    const marks = folder()
    // Its first call is validation's; the second never ends by itself.
    const script = `#!/bin/sh\n[ -e '${marks}/first' ] || { touch '${marks}/first'; exec cat; }\necho $$ >'${marks}/second'\nexec sleep 600\n`
    const repo = repository({
      head: [render('web', [map('one')], { postRenderer: './stall' })],
      files: { stall: script },
    })
    const running = start(repo, {}, { helm: HELMS[1] })
    await Promise.race([running.ended, until(() => existsSync(join(marks, 'second')))])
    expect(running.servers()).toEqual(['running', 'running'])
    running.child.kill(signal)
    return { ...running, stalled: () => Number(readFileSync(join(marks, 'second'), 'utf8')) }
  }

  test('a cancellation ends the servers and blames no release', async () => {
    const { ended, servers } = await stopWith('SIGINT')
    expect(await ended).toMatchObject({
      outputs: { 'failure-reason': 'cancelled' },
      places: ['cancelled'],
      statuses: { web: 'not-attempted' },
    })
    expect(servers()).toEqual(['gone', 'gone'])
  })

  test('the servers and the post-renderer do not outlive a kill', async () => {
    const { ended, servers, stalled } = await stopWith('SIGKILL')
    await expect(ended).rejects.toThrow('wrote no report')
    await until(() => !servers().includes('running'))
    await until(() => !isRunning(stalled()))
  })
})
