// Times `validate` against `helmfile template` on stacks whose state files are templates, as most real ones are.
import { execFileSync } from 'node:child_process'
import { cpSync, globSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { parse, stringify } from 'yaml'
import { machine } from '../../__tests__/support/action.js'
import { folder, write } from '../../__tests__/support/bed.js'
import { commit, commitAll } from '../../__tests__/support/git.js'
import { startRegistry } from '../../__tests__/support/registry.js'
import { serve } from '../../__tests__/support/server.js'
import { gate, measure, race, row, SCALE } from './measure.js'

const [NVCF_RUNS, QUICK_RUNS, SLOW_RUNS] = [21, 7, 1].map((runs) => Math.ceil(runs * SCALE))

/** `change` edits one value, as a pull request would. A real stack may have a fault, which is no reason to stop. */
async function compare(name, runs, options, change, { flags = [], helmfileFlags = [] } = {}) {
  change()
  const own = ['--fail-on=never', ...flags, ...helmfileFlags.map((flag) => `--helmfile-flags=${flag}`)]
  const { ours, withBase, plain } = await race(runs, {
    ours: () => measure(gate('validate', ...own), options),
    withBase: () => measure(gate('validate', '--base-ref=HEAD', ...own), options),
    plain: () => measure(['helmfile', 'template', ...flags, ...helmfileFlags], options),
  })
  row(name, ours, '`helmfile template`', plain)
  row('The same with `base-ref`, one value changed', withBase, 'that, twice', 2 * plain)
}

const BASES = {
  'bases/environments.yaml': stringify({
    environments: Object.fromEntries(
      ['staging', 'production'].map((name) => [
        name,
        { values: ['../env/common.yaml', `../env/${name}.yaml`] },
      ]),
    ),
  }),
  'bases/defaults.yaml.gotmpl': `helmDefaults: { wait: true, timeout: {{ .Values.timeout }} }
commonLabels: { stage: {{ .Environment.Name }} }
templates:
  app:
    chart: ../charts/{{ \`{{ .Release.Name }}\` }}
    namespace: {{ .Values.namespace }}
    values: [../values/app.yaml.gotmpl]
`,
  'values/app.yaml.gotmpl': `replicaCount: {{ .Values.replicas | get .Release.Name 1 }}
podAnnotations: { stage: {{ .Environment.Name }} }
`,
  'env/staging.yaml': 'namespace: staging\n',
  'env/production.yaml': 'namespace: production\n',
}

/** Each release has a switch in the environment. `more` is added to the file. */
const stateOf = (names, more = '') => `bases: [../bases/environments.yaml]
---
bases: [../bases/defaults.yaml.gotmpl]
---
${more}
releases:
{{- range list ${names.map((name) => `"${name}"`).join(' ')} }}
  - { name: {{ . }}, condition: apps.{{ . }}.enabled, inherit: [{ template: app }] }
{{- end }}
`

/** `derivePassword` runs scrypt, which makes a state file slow to load. */
const SLOW = `{{- range until 6 }}
# {{ derivePassword 1 "long" "master" "user" (toString .) | sha256sum }}
{{- end }}`
const HOOK = 'hooks: [{ events: [prepare], command: sh, args: [-c, "true"] }]'

function nested(names, more) {
  const files = Array.from({ length: Math.ceil(names.length / 3) }, (_, index) => [
    `stack/part-${index}.yaml.gotmpl`,
    stateOf(names.slice(3 * index, 3 * index + 3), more),
  ])
  const parts = files.map(([path]) => path.replace('stack/', ''))
  return {
    ...Object.fromEntries(files),
    'stack/main.yaml.gotmpl': `bases: [../bases/environments.yaml]\n---\n${stringify({ helmfiles: parts })}`,
  }
}

export async function benchTemplated(stack, charts) {
  const names = charts.map(({ name }) => name)
  const workloads = [
    ['`validate`, one templated state file', { 'stack/main.yaml.gotmpl': stateOf(names) }],
    ['`validate`, that with a `prepare` hook', { 'stack/main.yaml.gotmpl': stateOf(names, HOOK) }],
    ['`validate`, nested state files', nested(names)],
    ['`validate`, nested ones that are slow to load', nested(names, SLOW), SLOW_RUNS],
  ]
  const apps = Object.fromEntries(names.map((name) => [name, { enabled: true }]))
  const common = (replicas) => ({ 'env/common.yaml': stringify({ timeout: 300, apps, replicas }) })
  const { cwd } = stack
  for (const [name, states, runs = QUICK_RUNS] of workloads) {
    commit(cwd, { ...BASES, ...states, ...common({}) })
    const flags = ['--file=stack/main.yaml.gotmpl', '--environment=production']
    await compare(name, runs, { cwd }, () => write(cwd, common({ [names[0]]: 2 })), { flags })
  }
}

const NVCF = 'deploy/stacks/self-managed'

/** `path` is a checkout of NVIDIA/nvcf. Its charts are served from loopback, without those of other projects. */
export async function benchNvcf(path) {
  if (!path) throw new Error('Name a checkout of NVIDIA/nvcf: npm run bench -- nvcf FOLDER')
  const source = resolve(process.env.INIT_CWD ?? '.', path)
  const [root, archives, site] = [folder(), folder(), await serve()]
  cpSync(join(source, NVCF), join(root, NVCF), { recursive: true })
  const gateway = { name: 'gateway', namespace: 'gateway' }
  const environment = (domain, sources) => ({
    [`${NVCF}/environments/bench.yaml`]: stringify({
      global: { domain, image: { repository: 'bench/nvcf' }, helm: { sources } },
      ingress: {
        gatewayApi: { controllerNamespace: 'gateway', gateways: { shared: gateway, grpc: gateway } },
      },
      observability: { profile: 'disabled' },
      openbao: { enabled: false },
      stateMetrics: { enabled: false },
    }),
  })
  const secrets = readFileSync(join(root, NVCF, 'secrets/secrets.yaml.template'), 'utf8')
  commitAll(
    write(root, {
      ...environment('example.com', { url: site.url }),
      [`${NVCF}/secrets/bench-secrets.yaml`]: secrets,
    }),
  )

  const options = { cwd: join(root, NVCF), env: { HELMFILE_ENV: 'bench' } }
  const output = (program, ...args) =>
    execFileSync(program, args, { cwd: options.cwd, env: { ...machine(), ...options.env }, stdio: 'pipe' })
  const releases = JSON.parse(output('helmfile', 'list', '--skip-charts', '--output=json'))
  const enabled = releases.filter(({ enabled }) => enabled)
  for (const file of globSync('deploy/helm/*/{,*/}Chart.yaml', { cwd: source })) {
    const metadata = parse(readFileSync(join(source, file), 'utf8'))
    const { version } = releases.find(({ chart }) => chart === `nvcf/${metadata.name}`) ?? {}
    if (!version) continue
    const chart = folder()
    cpSync(join(source, dirname(file)), chart, { recursive: true })
    rmSync(join(chart, 'Chart.lock'), { force: true })
    const dependencies = metadata.dependencies?.filter(({ repository }) => repository.startsWith('file:'))
    write(chart, { 'Chart.yaml': stringify({ ...metadata, version, dependencies }) })
    output('helm', 'package', chart, `--destination=${archives}`)
  }
  output('helm', 'repo', 'index', archives)
  for (const name of readdirSync(archives)) site.files[name] = readFileSync(join(archives, name))

  const registry = await startRegistry()
  const compareFrom = (kind, sources, helmfileFlags) => {
    commit(root, environment('example.com', sources))
    const change = () => write(root, environment('example.org', sources))
    const name = `\`validate\`, ${enabled.length} releases from ${kind}`
    return compare(name, NVCF_RUNS, options, change, { helmfileFlags })
  }
  try {
    const push = `for chart in *.tgz; do helm push --plain-http "$chart" oci://${registry.host}/charts; done`
    await measure(['sh', '-ec', push], { cwd: archives })
    console.log('\n| NVIDIA/nvcf | Time | Against | Time | Speed |\n|---|--:|---|--:|--:|')
    await compareFrom('a registry', { registry: registry.host, repository: 'charts' }, ['--oci-plain-http'])
    await compareFrom('a classic repository', { url: site.url })
  } finally {
    await registry.stop()
  }
}

/** `path` is a checkout of MinBZK/mijn-bureau-infra. Its one repository serves only a release that is off. */
export async function benchMijnBureau(path) {
  if (!path)
    throw new Error('Name a checkout of MinBZK/mijn-bureau-infra: npm run bench -- mijn-bureau FOLDER')
  const source = resolve(process.env.INIT_CWD ?? '.', path)
  const [cwd, site] = [folder(), await serve({ 'index.yaml': 'apiVersion: v1\nentries: {}\n' })]
  for (const name of ['helmfile', 'helmfile.yaml.gotmpl'])
    cpSync(join(source, name), join(cwd, name), { recursive: true })
  const edit = (file, change) => write(cwd, { [file]: change(readFileSync(join(cwd, file), 'utf8')) })
  for (const state of globSync('helmfile/apps/*/helmfile*.gotmpl', { cwd }))
    edit(state, (text) => text.replace(/(?<=url: "?)(?:https|oci):[^\s"]+/g, site.url))
  commitAll(cwd)

  console.log('\n| MinBZK/mijn-bureau-infra | Time | Against | Time | Speed |\n|---|--:|---|--:|--:|')
  const env = { HELMFILE_ENVIRONMENT: 'demo', MIJNBUREAU_MASTER_PASSWORD: 'made-up-for-the-benchmark' }
  const change = () =>
    edit('helmfile/apps/meet/values-redis.yaml.gotmpl', (text) => `${text}\ncommonLabels: { a: b }\n`)
  // helmfile alone leaves the charts' dependencies in the checkout, so it must have the last turn.
  await compare('`validate`', 1, { cwd, env }, change)
}
