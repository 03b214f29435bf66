import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, lstatSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { basename, dirname, join } from 'node:path'
import { run } from '../../src/base/process.ts'
import { CHECKSUMS } from '../../src/tools/checksums.ts'
import { installControlPlane, installTools } from '../../src/tools/install.ts'
import { bin, folder, HELMS, ROOT } from '../support/bed.js'
import { chartFiles } from '../support/charts.js'
import { ARCH, digestOf, ENVTEST_LIST, filesOf, OS, pack, serveMirror } from '../support/mirror.js'

const ALL = { helmfile: true, helmDiff: true }
const HELM_ONLY = { helmfile: false, helmDiff: false }
/** A version that the built-in table does not have. */
const UNLISTED = { version: '4.0.99', path: HELMS[0].path }
const SYSTEM = {
  helmVersion: 'system',
  helmfileVersion: 'system',
  helmDiffVersion: 'system',
  kustomizeVersion: 'auto',
}

const plugin = (name, says = name, extra = '') =>
  `name: ${name}\nversion: 1.0.0\nplatformCommand:\n  - command: echo ${says}\n${extra}`
const cached = () => readdirSync(process.env.RUNNER_TOOL_CACHE)
const failure = (reason, message) => ({ reason, message: expect.stringMatching(message) })

async function setUp({ env = {}, ...contents } = {}) {
  process.env.RUNNER_TOOL_CACHE = folder()
  const mirror = await serveMirror({ small: true, ...contents })
  const lines = []
  const stop = new AbortController()
  const host = {
    dir: folder(),
    env: { PATH: `${dirname((contents.helm ?? HELMS[0]).path)}:${process.env.PATH}`, HOME: folder(), ...env },
    log: { info: (text) => lines.push(text) },
    signal: stop.signal,
  }
  const options = {
    helmVersion: (contents.helm ?? HELMS[0]).version,
    helmfileVersion: '1.5.2',
    helmDiffVersion: '3.15.10',
    helmPlugins: [],
    checksums: new Map(mirror.checksums.split('\n').map((line) => line.split('  ').reverse())),
    downloadMirror: mirror.url,
    controlPlane: 'download',
  }
  return {
    ...mirror,
    host,
    options,
    lines,
    stop,
    install: (changes, needs = ALL) => installTools({ ...options, ...changes }, needs, host),
    controlPlane: (changes) => installControlPlane({ ...options, checksums: new Map(), ...changes }, host),
    helm: async (tools, ...args) =>
      (await run(tools.helm.path, args, { env: { ...host.env, ...tools.env } })).stdout.trim(),
  }
}

describe('downloads', () => {
  test('the real programs are installed and run, and a warm cache makes no request', async () => {
    const { install, helm, site, archives, host } = await setUp({ small: false })
    const tools = await install()

    expect(site.requests.toSorted()).toEqual(Object.values(archives).toSorted())
    expect(await helm(tools, 'version', '--short')).toMatch(/^v4\.2\.0/)
    expect(await helm(tools, 'diff', 'version')).toBe('3.15.10')
    const env = { PATH: tools.paths.join(':'), HELMFILE_UPGRADE_NOTICE_DISABLED: '1' }
    expect((await run('helmfile', ['--version'], { env })).stdout).toContain('1.5.2')
    expect(readdirSync(host.dir)).toEqual([basename(dirname(tools.env.HELM_PLUGINS))])

    site.requests.length = 0
    expect(await install()).toEqual({
      ...tools,
      install: expect.any(Function),
      env: { HELM_PLUGINS: expect.any(String) },
    })
    expect(site.requests).toEqual([])
  })

  test('only what the command uses is installed or judged', async () => {
    const { install, site, archives } = await setUp()
    const tools = await install({ helmfileVersion: '1.2.1', helmDiffVersion: '3.9.0' }, HELM_ONLY)
    expect(tools).toMatchObject({
      helmfile: undefined,
      helmDiff: undefined,
      paths: [dirname(tools.helm.path)],
    })
    expect(tools.env).toEqual({})
    expect(site.requests).toEqual([archives.helm])
  })

  test('a corrupted download is neither unpacked nor cached', async () => {
    const { install, site, archives, host } = await setUp()
    site.files[archives.helm] = pack({ [`${OS}-${ARCH}/helm`]: 'altered' })
    await expect(install({}, HELM_ONLY)).rejects.toMatchObject(
      failure(
        'install-failed',
        `its checksum is ${digestOf(site.files[archives.helm])}, but the checksums input`,
      ),
    )
    expect([...cached(), ...readdirSync(host.dir)]).toEqual([])
  })

  test("the built-in table wins over the publisher's file", async () => {
    const { install } = await setUp()
    await expect(install({ checksums: new Map() }, HELM_ONLY)).rejects.toMatchObject(
      failure('install-failed', `built into helmfile-gate says ${CHECKSUMS['helm 4.2.0'][`${OS}-${ARCH}`]}`),
    )
  })

  test("an unlisted version is checked against the publisher's file, once", async () => {
    const { install, site } = await setUp({ helm: UNLISTED, helmfile: '1.5.99', helmDiff: '3.15.99' })
    const changes = { checksums: new Map(), helmfileVersion: '1.5.99', helmDiffVersion: '3.15.99' }
    await install(changes)
    await install(changes)
    expect(site.requests).toHaveLength(6)
  })

  test.each([
    ['is missing', undefined, /HTTP 404\. Nothing is installed without a checksum/],
    ['lists other files', `${'a'.repeat(64)}  other.tar.gz\n`, /does not list helm-v4\.0\.99/],
    ['is a web page', '<html>Sign in</html>', /does not list/],
  ])('nothing is downloaded when the checksum file %s', async (_, text, message) => {
    const { install, site, archives } = await setUp({ helm: UNLISTED })
    if (text) site.files[`${archives.helm}.sha256sum`] = text
    else delete site.files[`${archives.helm}.sha256sum`]
    await expect(install({ checksums: new Map() }, HELM_ONLY)).rejects.toMatchObject(
      failure('install-failed', message),
    )
    expect(site.requests).not.toContain(archives.helm)
  })

  test('a warm cache does not defeat a checksum that disagrees, and survives it', async () => {
    const { install, archives } = await setUp()
    const { helm } = await install({}, HELM_ONLY)
    const checksums = new Map([[basename(archives.helm), 'f'.repeat(64)]])
    await expect(install({ checksums }, HELM_ONLY)).rejects.toMatchObject(
      failure('install-failed', /says f{64}/),
    )
    expect(existsSync(helm.path)).toBe(true)
  })

  test("what one run's checksums let in is not used by a run without them", async () => {
    const { install, site, archives } = await setUp({ helm: UNLISTED })
    site.files[archives.helm] = pack({ helm: 'a private build' })
    const checksums = new Map([[basename(archives.helm), digestOf(site.files[archives.helm], 'sha512')]])
    await install({ checksums }, HELM_ONLY)
    await expect(install({ checksums: new Map() }, HELM_ONLY)).rejects.toMatchObject(
      failure('install-failed', /\.sha256sum says/),
    )
  })

  test('a cache entry that lost its program is filled again', async () => {
    const { install } = await setUp()
    rmSync((await install({}, HELM_ONLY)).helm.path)
    expect(existsSync((await install({}, HELM_ONLY)).helm.path)).toBe(true)
  })

  test.each([
    ['without the program', pack({ README: '' }), /does not hold helm/],
    ['that is no archive', Buffer.from('text'), /Cannot unpack helm-v4/],
  ])('a download %s is refused', async (_, content, message) => {
    const { install, site, archives } = await setUp()
    site.files[archives.helm] = content
    const checksums = new Map([[basename(archives.helm), digestOf(content)]])
    await expect(install({ checksums }, HELM_ONLY)).rejects.toMatchObject(failure('install-failed', message))
    expect(cached()).toEqual([])
  })

  test('a flaky mirror is ridden out', async () => {
    const { install, helm, site } = await setUp()
    const faults = [
      (response) => response.writeHead(503).end(),
      (response) => response.destroy(),
      (response) =>
        response.writeHead(200, { 'content-length': 999 }).write('half', () => response.destroy()),
    ]
    site.fault = (_, response) => faults.length > 0 && (faults.shift()(response), true)
    expect(await helm(await install(), 'diff', 'version')).toBe('3.15.10')
    expect(site.requests).toHaveLength(6)
  })

  test("a mirror's credentials are sent and never shown", async () => {
    const { install, site, url, lines } = await setUp()
    let sent
    site.fault = (request, response) => (
      (sent = request.headers.authorization),
      response.writeHead(403).end()
    )
    const error = await install({ downloadMirror: url.replace('//', '//ci:hunter2@') }, HELM_ONLY).catch(
      (e) => e,
    )
    expect(sent).toBe(`Basic ${btoa('ci:hunter2')}`)
    expect(error.message).toContain('HTTP 403')
    expect([error.message, ...lines].join()).not.toContain('hunter2')
  })

  test('cancelling ends a download that hangs', async () => {
    const { install, site, stop } = await setUp()
    site.fault = () => (stop.abort(), true)
    await expect(install()).rejects.toMatchObject({ reason: 'cancelled' })
  })

  test('a proxy carries the download', async () => {
    const { options, site, host } = await setUp()
    const { port } = new URL(site.url)
    const tunnels = []
    const proxy = createServer().on('connect', (request, client) => {
      tunnels.push(request.url)
      const server = connect(port, '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'))
      client
        .on('error', () => server.destroy())
        .pipe(server)
        .pipe(client)
    })
    await once(proxy.listen(0, '127.0.0.1'), 'listening')

    // A process reads its proxy settings once, so this needs one of its own.
    const script = `import { installTools } from '${ROOT}/src/tools/install.ts'
      const options = { ...${JSON.stringify(options)}, checksums: new Map(${JSON.stringify([...options.checksums])}) }
      await installTools({ ...options, downloadMirror: 'http://mirror.localhost:${port}' }, {},
        { dir: '${host.dir}', env: {}, log: console, signal: new AbortController().signal })`
    const { PATH, RUNNER_TOOL_CACHE } = process.env
    const env = { PATH, RUNNER_TOOL_CACHE, http_proxy: `http://127.0.0.1:${proxy.address().port}` }
    const exit = await run(process.execPath, ['--input-type=module', '-e', script], { env })
    proxy.close()
    expect(exit.stdout).toContain('Using helm 4.2.0')
    expect(tunnels).toEqual([`mirror.localhost:${port}`])
  })
})

describe('versions', () => {
  const LATEST = { helmVersion: 'latest', helmfileVersion: 'latest', helmDiffVersion: 'latest' }

  test('latest asks each publisher', async () => {
    const { install, site } = await setUp({ helm: UNLISTED, helmfile: '1.9.0', helmDiff: '3.16.1' })
    site.files['github.com/databus23/helm-diff/releases/latest'] = '{"id":1,"tag_name":"v3.16.1"}'
    expect(await install(LATEST)).toMatchObject({
      helm: { version: '4.0.99' },
      helmfile: { version: '1.9.0' },
      helmDiff: { version: '3.16.1' },
    })
  })

  test('an answer that names no version is refused', async () => {
    const { install, site } = await setUp()
    site.files['get.helm.sh/helm4-latest-version'] = '<html>Sign in</html>'
    await expect(install(LATEST)).rejects.toMatchObject(failure('install-failed', /names no version of helm/))
  })

  test.each([
    [{ helmfileVersion: '1.2.3', helmVersion: 'latest' }, []],
    [{ helmfileVersion: '1.1.9', helmVersion: 'latest' }, ['get.helm.sh/helm4-latest-version']],
    [{ helmDiffVersion: '3.13.0', helmVersion: 'system' }, []],
  ])('%j is refused before any download', async (changes, requests) => {
    const { install, site } = await setUp()
    await expect(install(changes)).rejects.toMatchObject(failure('bad-input', /These work together/))
    expect(site.requests).toEqual(requests)
  })

  test.each(HELMS)('system finds Helm $major, and needs no helm-diff', async (helm) => {
    const { install, site, host } = await setUp({ helm })
    expect(await install(SYSTEM)).toEqual({
      ...{ install: expect.any(Function), suppliesKustomize: false },
      helm: { path: helm.path, version: helm.version },
      helmfile: { path: bin('helmfile'), version: '1.5.2' },
      paths: [],
      env: {},
    })
    expect([...site.requests, ...readdirSync(host.dir)]).toEqual([])
  })

  test("system's helm-diff is found and judged", async () => {
    const { install, host } = await setUp()
    const have = (version) =>
      (host.env.HELM_PLUGINS = folder({ 'any/plugin.yaml': `name: "diff"\nversion: "${version}"\n` }))
    have('3.15.1')
    expect((await install(SYSTEM)).helmDiff).toEqual({ version: '3.15.1' })
    have('3.9.0')
    await expect(install(SYSTEM)).rejects.toMatchObject(failure('bad-input', /helm-diff 3\.9\.0/))
  })

  test.each([
    [{ 'helm/a-folder': '' }, /no helm on the PATH/],
    [
      { helm: '#!/bin/sh\necho no version 1.2 is set >&2; exit 1' },
      /Cannot tell the version.*no version 1\.2/,
    ],
  ])('system without a working helm says so', async (files, message) => {
    const { install } = await setUp({ env: { PATH: folder(files) } })
    await expect(install(SYSTEM, HELM_ONLY)).rejects.toMatchObject(failure('install-failed', message))
  })
})

describe.each(HELMS)('plugins on Helm $major', (version) => {
  test("the user's plugins keep working, and their helm-diff gives way", async () => {
    const HOME = folder({
      'data/helm/plugins/helm-diff/plugin.yaml': plugin('diff', 'old'),
      'data/helm/plugins/diff/plugin.yaml': plugin('unrelated'),
      'data/helm/plugins/empty/README': '',
      'linked/plugin.yaml': plugin('store', 'store', 'downloaders: [{command: get, protocols: [store]}]\n'),
      'linked/get': '#!/bin/sh\necho "apiVersion: v1"',
    })
    const theirs = join(HOME, 'data/helm/plugins')
    symlinkSync(join(HOME, 'linked'), join(theirs, 'store'))
    const { install, helm } = await setUp({ helm: version, env: { HOME, XDG_DATA_HOME: join(HOME, 'data') } })
    const tools = await install()

    expect(await helm(tools, 'diff', 'version')).toBe('3.15.10')
    expect(await helm(tools, 'unrelated')).toBe('unrelated')
    expect(await helm(tools, 'repo', 'add', 'mine', 'store://charts')).toContain('has been added')
    expect(lstatSync(join(tools.env.HELM_PLUGINS, 'store')).isDirectory()).toBe(true)
    expect(readdirSync(theirs)).toEqual(['diff', 'empty', 'helm-diff', 'store'])
  })

  test('helm-plugins installs a tag of a git repository and a checked archive', async () => {
    const HELM_PLUGINS = folder({ 'mine/plugin.yaml': plugin('tagged', 'mine') })
    const { install, helm, site, options, host } = await setUp({ helm: version, env: { HELM_PLUGINS } })
    const cwd = folder({ 'plugin.yaml': plugin('tagged', 'one') })
    const git = 'git -c user.name=test -c user.email=test@example.com'
    const history = `git init -q && git add . && ${git} commit -qm 1 && git tag v1.0.0 &&
      printf '${plugin('tagged', 'two')}' > plugin.yaml && ${git} commit -qam 2 && git update-server-info`
    execFileSync('sh', ['-c', history], { cwd, env: host.env })
    const hook = 'hooks:\n  install: touch $HELM_PLUGIN_DIR/hooked\n'
    const archive = pack({ 'plugin.yaml': plugin('packed', 'packed', hook) })
    Object.assign(site.files, filesOf(join(cwd, '.git'), 'tagged.git/'), {
      'plugins.test/packed.tgz': archive,
    })
    options.checksums.set('packed.tgz', digestOf(archive))

    const helmPlugins = [`${site.url}/tagged.git@1.0.0`, 'https://plugins.test/packed.tgz@1.0.0']
    const tools = await install({ helmPlugins }, HELM_ONLY)
    expect(await helm(tools, 'tagged')).toBe('one')
    expect(await helm(tools, 'packed')).toBe('packed')
    expect(Object.keys(filesOf(tools.env.HELM_PLUGINS))).toContainEqual(expect.stringMatching(/hooked$/))
    expect(readdirSync(HELM_PLUGINS)).toEqual(['mine'])
    expect(readdirSync(host.env.HOME)).not.toContain('.local')
  })

  test('a plugin with a command and a downloader, as helm-secrets is, keeps both', async () => {
    const { install, helm } = await setUp({ helm: version })
    const source = folder({
      'plugin.yaml': `name: vault
version: 1.0.0
platformCommand: [{ command: echo opened }]
downloaders: [{ command: get.sh, protocols: [vault] }]`,
      'get.sh': '#!/bin/sh\necho "greeting: unlocked"',
    })
    const tools = await install({ helmPlugins: [source] }, HELM_ONLY)
    const chart = folder(chartFiles({ name: 'web', version: '1.0.0' }))
    expect(await helm(tools, 'vault')).toBe('opened')
    expect(await helm(tools, 'template', chart, '--values=vault://x')).toContain('unlocked')
    expect(readFileSync(join(source, 'plugin.yaml'), 'utf8')).toMatch(/^name: vault/)
  })

  test('a plugin that cannot be installed is named', async () => {
    const { install, site } = await setUp({ helm: version })
    await expect(install({ helmPlugins: [`${site.url}/gone.git@1.0.0`] }, HELM_ONLY)).rejects.toMatchObject(
      failure('install-failed', /Cannot install the plugin .*gone\.git@1\.0\.0: /),
    )
  })
})

test.each([
  [() => 'https://plugins.test/packed.tgz', 'install-failed', /Add a line for packed\.tgz/],
  [(url) => `${url}/databus23/helm-diff@v3.15.10`, 'bad-input', /Remove helm-diff from helm-plugins/],
  [() => folder({ 'plugin.yaml': plugin('diff') }), 'bad-input', /second plugin named "diff"/],
])('a wrong line of helm-plugins is refused (%#)', async (line, reason, message) => {
  const { install, url } = await setUp()
  await expect(install({ helmPlugins: [line(url)] })).rejects.toMatchObject(failure(reason, message))
})

describe('the control plane', () => {
  test.each([undefined, '1.34', '1.34.1', '1.34.3'])('is downloaded once for %s', async (kubeVersion) => {
    const { controlPlane, site, archives, lines } = await setUp({ controlPlane: true })
    const programs = await controlPlane({ kubeVersion })
    expect(readFileSync(programs.etcd, 'utf8')).toContain(bin('etcd'))
    expect(readFileSync(programs.kubeApiserver, 'utf8')).toContain(bin('kube-apiserver'))
    expect(lines[0]).toContain('Kubernetes 1.34.1')
    expect(await controlPlane({ kubeVersion })).toEqual(programs)
    expect(site.requests).toEqual([ENVTEST_LIST, archives.envtest])
  })

  test('is checked against the list', async () => {
    const { controlPlane, site, archives } = await setUp({ controlPlane: true })
    site.files[archives.envtest] = pack({ etcd: '', 'kube-apiserver': '' })
    await expect(controlPlane()).rejects.toMatchObject(
      failure('install-failed', /envtest-releases\.yaml says/),
    )
  })

  test('needs no list with a line of checksums, which a warm cache does not defeat', async () => {
    const { controlPlane, site, archives, options } = await setUp({ controlPlane: true })
    await controlPlane({ checksums: options.checksums })
    expect(site.requests).toEqual([archives.envtest])
    await controlPlane()
    const checksums = new Map([[basename(archives.envtest), 'f'.repeat(128)]])
    await expect(controlPlane({ checksums })).rejects.toMatchObject(failure('install-failed', /says f{128}/))
  })

  test('of a minor that has none is refused with those that do', async () => {
    const { controlPlane } = await setUp({ controlPlane: true })
    await expect(controlPlane({ kubeVersion: '1.3' })).rejects.toMatchObject(
      failure('install-failed', /Kubernetes 1\.3\. kube-version can be 1\.34\./),
    )
  })

  test('of the system is found on the PATH', async () => {
    const { controlPlane, host } = await setUp()
    const found = { etcd: bin('etcd'), kubeApiserver: bin('kube-apiserver') }
    expect(await controlPlane({ controlPlane: 'system' })).toEqual(found)
    host.env.PATH = folder()
    await expect(controlPlane({ controlPlane: 'system' })).rejects.toMatchObject(
      failure('install-failed', /no etcd on the PATH/),
    )
  })
})
