// Each case has a fault, and makes the edit that its message words on the line that its finding names. All cases
// are validated in one run, and again after the edits, when nothing may be left.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { stringify } from 'yaml'
import { RULES } from '../../src/checks/all-rules.ts'
import { runAction, runScript } from '../support/action.js'
import { folder, ROOT, write } from '../support/bed.js'
import { chartAt, crdText, serveCharts } from '../support/charts.js'

const chart = (name, template, values = '{}', path = name, more = {}) =>
  chartAt(path, {
    name,
    version: '1.0.0',
    files: {
      'templates/configmap.yaml': null,
      'templates/all.yaml': template,
      'values.yaml': values,
      ...more,
    },
  })

/** Each part is a line of YAML, at the depth that its name says. */
const deployment = ({
  spec = '',
  metadata = '',
  pod = '',
  container = '',
  image = 'web:1',
}) => `apiVersion: apps/v1
kind: Deployment
metadata: { name: {{ .Release.Name }} }
spec:
  ${spec}
  selector: { matchLabels: { app: {{ .Release.Name }} } }
  template:
    metadata: { labels: { app: {{ .Release.Name }} }, ${metadata} }
    spec:
      ${pod}
      containers:
        - name: main
          image: ${image}
          ${container}
`
const service = (spec, port = 'port: 80') =>
  `apiVersion: v1\nkind: Service\nmetadata: { name: {{ .Release.Name }} }\nspec:\n  ports: [{ ${port} }]\n  ${spec}\n`
const PROBED = deployment({ container: 'livenessProbe: {{ toJson .Values.livenessProbe }}' })
const object = (apiVersion, kind, fields = '', metadata = '', name = '{{ .Release.Name }}') =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: { name: ${name}, ${metadata} }\n${fields}\n`
const all = (...objects) => objects.join('---\n')
const hook = (events, more = '') => `annotations: { helm.sh/hook: "${events}", ${more} }`
const settings = (metadata, name) => object('v1', 'ConfigMap', 'data: { level: info }', metadata, name)
const READS = 'envFrom: [{ configMapRef: { name: {{ .Release.Name }} } }]'
const job = (metadata, spec = '') =>
  object(
    'batch/v1',
    'Job',
    `spec:\n  ${spec}\n  template: { spec: { restartPolicy: Never, containers: [{ name: a, image: a, ${READS} }] } }`,
    metadata,
  )
const SELECTS = 'selector: { app: {{ .Release.Name }} }'
const SERVES = 'ports: [{ name: http, containerPort: 8080 }]'
const HTTP = 'livenessProbe: { httpGet: { port: 80 } }'

/** A release with a chart of its own, whose template the edit changes. */
const inTemplate = (rule, says, template, edit, values) => (name) => ({
  ...{ rule, says, file: `${name}/templates/all.yaml`, files: chart(name, template) },
  releases: `- { name: ${name}, chart: ../${name}, values: [${values ?? '{}'}] }`,
  edit,
})
const replacing =
  (from, to) =>
  (text, { line }) =>
    text
      .split('\n')
      .map((row, index) => (index + 1 === line ? row.replace(from, to) : row))
      .join('\n')
const removing = replacing(/.*/, '')

/** Puts what the message names in the place of a text on the finding's line. */
const correcting =
  (from) =>
  (text, finding, [, meant]) =>
    replacing(from, meant)(text, finding)
const addingNeed = (text, finding, [, need]) => replacing('{ ', `{ needs: ["${need}"], `)(text, finding)
const removed = (template, says = /Remove it[.,]/) => inTemplate('invalid-field', says, template, removing)

/** A release that needs what a later one brings. */
const tooEarly =
  (rule, early, late, settings = '') =>
  (name) => ({
    ...{ rule, says: /Add "(.+)" to the needs/, edit: addingNeed },
    files: { ...chart(name, early), ...chart(`${name}-late`, late) },
    releases: `- { name: ${name}, chart: ../${name}, ${settings} }\n- { name: ${name}-late, chart: ../${name}-late }`,
  })

/** A release whose values the edit changes. */
const inValues =
  (rule, says, template, [defaults, values], edit) =>
  (name) => ({
    ...{ rule, says, edit, files: chart(name, template, defaults) },
    releases: `- { name: ${name}, chart: ../${name}, values: [${values}] }`,
  })

/** A custom resource whose CRD a later release brings. */
const misordered = (early, late) => (name) => ({
  rule: 'crd-order',
  says: /Add "(.+)" to the needs/,
  files: {
    ...chart(
      name,
      `apiVersion: ${name}.example.com/v1\nkind: Widget\nmetadata: { name: {{ .Release.Name }} }`,
    ),
    ...chart(`${name}-crd`, crdText({ group: `${name}.example.com` })),
  },
  releases: `- { name: ${name}, chart: ../${name}, ${early} }\n- { name: ${name}-crd, chart: ../${name}-crd, ${late} }`,
  edit: addingNeed,
})

const CASES = {
  'needs-context': misordered('kubeContext: eu', 'kubeContext: eu'),
  'needs-both': misordered('kubeContext: eu, namespace: a', 'kubeContext: eu, namespace: b'),
  'needs-no-namespace': misordered('namespace: a', ''),
  'needs-context-mixed': misordered('kubeContext: eu, namespace: a', 'kubeContext: eu'),
  'too-far-out': inTemplate(
    'invalid-field',
    /It belongs under spec\.template\.spec\./,
    deployment({ spec: 'priorityClassName: {{ .Values.priorityClassName }}' }),
    (text, { line }) => deployment({ pod: text.split('\n')[line - 1].trim() }),
    '{ priorityClassName: system-node-critical }',
  ),
  'too-far-in': inTemplate(
    'invalid-field',
    /It belongs under spec\./,
    deployment({ container: 'replicas: {{ .Values.replicas }}' }),
    (text, { line }) => deployment({ spec: text.split('\n')[line - 1].trim() }),
    '{ replicas: 3 }',
  ),
  'one-level-in': inTemplate(
    'invalid-field',
    /one level further out/,
    deployment({ container: 'hostname: {{ .Values.hostname }}' }),
    (text, { line }) => deployment({ pod: text.split('\n')[line - 1].trim() }),
    '{ hostname: front }',
  ),
  'misspelt-key': inTemplate(
    'invalid-field',
    /Did you mean "(\w+)"/,
    deployment({ pod: 'hostnmae: {{ .Values.hostname }}' }),
    correcting('hostnmae'),
    '{ hostname: front }',
  ),
  'no-such-key': removed(deployment({ pod: 'colour: blue' })),
  'no-such-value': inValues(
    'invalid-field',
    /Remove it\./,
    deployment({ container: 'securityContext: {{ toJson .Values.context }}' }),
    ['context: { runAsUser: 1 }', '{ context: { colour: blue, runAsGroup: 2 } }'],
    replacing('colour: blue, ', ''),
  ),
  'only-for-jobs': removed(deployment({ pod: 'activeDeadlineSeconds: 5' })),
  'job-selector': removed(job('', 'selector: { matchLabels: { a: b } }')),
  'value-with-exists': removed(
    deployment({ pod: 'tolerations:\n        - key: a\n          operator: Exists\n          value: b' }),
  ),
  'grace-of-readiness': removed(
    deployment({
      container:
        'readinessProbe:\n            tcpSocket: { port: 80 }\n            terminationGracePeriodSeconds: 5',
    }),
  ),
  'only-for-balancers': removed(service('loadBalancerClass: acme.test/a')),
  'group-of-account': removed(
    object(
      'rbac.authorization.k8s.io/v1',
      'RoleBinding',
      'roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: a }\nsubjects:\n  - kind: ServiceAccount\n    apiGroup: rbac.authorization.k8s.io\n    name: a',
    ),
  ),
  'two-sources': removed(
    deployment({
      container:
        'env:\n            - name: A\n              value: a\n              valueFrom: { fieldRef: { fieldPath: metadata.name } }',
    }),
    /Remove one of them/,
  ),
  'number-in-quotes': inTemplate(
    'invalid-field',
    /Remove the quotes/,
    deployment({ spec: 'replicas: "2"' }),
    replacing(/"/g, ''),
  ),
  'headless-node-port': removed(service('type: NodePort\n  clusterIP: None')),
  'port-in-quotes': inTemplate(
    'probe-port',
    /Remove the quotes/,
    deployment({ container: 'livenessProbe: { httpGet: { port: "80" } }' }),
    replacing(/"/g, ''),
  ),
  'image-scheme': inTemplate(
    'image-invalid',
    /Remove the scheme/,
    deployment({ image: 'https://example.com/web:1' }),
    replacing('https://', ''),
  ),
  'two-handlers': (name) => ({
    ...{ rule: 'probe-port', says: /set the unwanted one to null/, files: chart(name, PROBED, HTTP) },
    releases: `- { name: ${name}, chart: ../${name}, values: [{ livenessProbe: { tcpSocket: { port: 81 } } }] }`,
    edit: replacing('tcpSocket', 'httpGet: null, tcpSocket'),
  }),
  'null-for-subchart': (name) => ({
    rule: 'probe-port',
    says: /has no effect, because Helm 4 drops .* Set (\S+) to null in the release's values/,
    files: {
      ...chart(name, '', 'sub: { livenessProbe: { httpGet: null, tcpSocket: { port: 81 } } }'),
      ...chart('sub', PROBED, HTTP, `${name}/charts/sub`),
    },
    file: `${name}/values.yaml`,
    editsRelease: true,
    releases: `- { name: ${name}, chart: ../${name} }`,
    edit: (text, _, [, path]) =>
      text.replace(
        ' }',
        `, values: [${path.split('.').reduceRight((value, key) => `{ ${key}: ${value} }`, 'null')}] }`,
      ),
  }),
  'null-not-read': (name) => ({
    rule: 'probe-port',
    says: /does not take httpGet from there\. Remove your tcpSocket/,
    files: chart(
      name,
      deployment({
        container:
          'livenessProbe: {{ merge (dict "httpGet" (dict "port" 80)) .Values.livenessProbe | toJson }}',
      }),
      'livenessProbe: { httpGet: {} }',
    ),
    releases: `- { name: ${name}, chart: ../${name}, values: [{ livenessProbe: { httpGet: null, tcpSocket: { port: 81 } } }] }`,
    edit: replacing(', tcpSocket: { port: 81 }', ''),
  }),
  'renders-nothing': (name) => ({
    ...{ rule: 'empty-render', says: /mark it "(.+)"/, files: chart(name, '') },
    releases: `- { name: ${name}, chart: ../${name} }`,
    edit: (text, finding, [, setting]) => replacing('{ ', `{ ${setting}, `)(text, finding),
  }),
  'removed-api': inTemplate(
    'api-removed',
    /Use (\S+\w)/,
    object('policy/v1beta1', 'PodDisruptionBudget', 'spec: { minAvailable: 1 }'),
    correcting('policy/v1beta1'),
  ),
  'deprecated-api': (name) => {
    const crd = crdText({ group: `${name}.example.com` }).replace(
      /.*served.*\n/,
      (line) =>
        line + line.replace('v1', 'v1beta1').replace('storage: true', 'storage: false, deprecated: true'),
    )
    const template = object(`${name}.example.com/v1beta1`, 'Widget')
    const made = inTemplate('api-deprecated', /Use (\S+\w)/, template, correcting(/\S+v1beta1/))(name)
    return { ...made, files: { ...made.files, [`${name}/crds/widget.yaml`]: crd } }
  },
  'plaintext-with-ca': inTemplate(
    'ca-on-plaintext',
    /Start the address with (\S+),/,
    deployment({
      container: 'env: [{ name: VAULT_CACERT, value: /ca }, { name: VAULT_ADDR, value: "http://vault" }]',
    }),
    correcting('http://'),
  ),
  'forbidden-values': (name) => {
    const template = object('v1', 'ConfigMap', 'data: { all: "{{ .Values.a }} {{ .Values.b }}" }')
    const made = inValues(
      'conflict',
      /Change one of them/,
      template,
      ['a: true\nb: false', '{ b: true }'],
      replacing('true', 'false'),
    )(name)
    const config = `conflicts: [{ release: ${name}, values: { a: true, b: true } }]`
    return { ...made, files: { ...made.files, '.helmfile-gate.yaml': config } }
  },
  'crd-as-template': (name) => {
    const [crd, widget] = [
      crdText({ group: `${name}.example.com` }),
      object(`${name}.example.com/v1`, 'Widget'),
    ]
    const says =
      /Move the CRD to crds\/ .* If it is deployed already, first deploy it with "helm.sh\/resource-policy: keep"/
    return {
      ...inTemplate('crd-order', says, all(crd, widget), () => widget)(name),
      adds: { [`${name}/crds/a.yaml`]: crd },
    }
  },
  'rendered-twice': inTemplate(
    'duplicate-object',
    /Give one of them another name/,
    all(settings(), settings()),
    replacing('}}', '}}-2'),
  ),
  'twin-hook': inTemplate(
    'duplicate-object',
    /Give the hook another name/,
    all(settings(hook('pre-install')), settings()),
    () => all(settings(hook('pre-install'), 'twin'), settings()),
  ),
  'empty-tag': inValues(
    'empty-required',
    /Set the value that fills it/,
    deployment({ image: '"web:{{ .Values.tag }}"' }),
    ['tag: "1"', '{ tag: "" }'],
    replacing('""', '"2"'),
  ),
  'tag-as-number': inValues(
    'image-invalid',
    /Put the tag in quotes/,
    deployment({ image: '"web:{{ .Values.tag }}"' }),
    ['tag: "1"', '{ tag: 4417302 }'],
    replacing(/\d{7}/, '"$&"'),
  ),
  'image-in-capitals': inTemplate(
    'image-invalid',
    /in lower case/,
    deployment({ image: 'Web:1' }),
    replacing('Web', 'web'),
  ),
  'grpc-port-name': inTemplate(
    'grpc-probe-field',
    /needs a number as grpc\.port/,
    deployment({ container: 'livenessProbe: { grpc: { port: grpc } }' }),
    replacing('port: grpc', 'port: 8081'),
  ),
  'grpc-on-tls': inTemplate(
    'grpc-probe-tls',
    /Use an exec probe with "(.+?)"/,
    deployment({
      container: 'args: [--secure-port=8081]\n          livenessProbe: { grpc: { port: 8081 } }',
    }),
    (text, finding, [, command]) =>
      replacing(
        /grpc: .*?\}/,
        `exec: { command: ${JSON.stringify([...command.split(' '), '-addr=:8081'])} }`,
      )(text, finding),
  ),
  'late-injector': tooEarly(
    'injector-order',
    deployment({ metadata: 'annotations: { vault.hashicorp.com/agent-inject: "true" }' }),
    object(
      'admissionregistration.k8s.io/v1',
      'MutatingWebhookConfiguration',
      'webhooks: [{ name: vault.hashicorp.com, sideEffects: None, admissionReviewVersions: [v1], clientConfig: { service: { name: a, namespace: a } } }]',
    ),
  ),
  'late-settings': tooEarly(
    'missing-reference',
    deployment({ container: READS }),
    settings('', 'late-settings'),
    'wait: true',
  ),
  'misspelt-reference': inTemplate(
    'missing-reference',
    /Did you mean "(\w+)"/,
    all(
      settings(),
      deployment({
        container:
          'env: [{ name: A, valueFrom: { configMapKeyRef: { name: {{ .Release.Name }}, key: levle } } }]',
      }),
    ),
    correcting('levle'),
  ),
  'deleted-hook': inTemplate(
    'missing-reference',
    /Remove (\S+) from its helm.sh\/hook-delete-policy/,
    all(
      settings(
        hook('pre-install,pre-upgrade', 'helm.sh/hook-delete-policy: "before-hook-creation,hook-succeeded"'),
      ),
      deployment({ container: READS }),
    ),
    (text, _, [, policy]) => text.replace(`,${policy}`, ''),
  ),
  'heavier-hook': inTemplate(
    'missing-reference',
    /Give it a helm.sh\/hook-weight below (\d+)/,
    all(settings(hook('pre-install', 'helm.sh/hook-weight: "5"')), job(hook('pre-install'))),
    (text, _, [, weight]) => text.replace('"5"', `"${weight - 1}"`),
  ),
  'hook-needs-object': inTemplate(
    'missing-reference',
    /a copy of \S+ under another name, as a (\S+) hook with a helm.sh\/hook-weight below (\d+)/,
    all(settings(), job(hook('pre-install'))),
    (text, _, [, event, weight]) =>
      all(
        text.replace(READS, READS.replace('{{ .Release.Name }}', 'copy')),
        settings(hook(event, `helm.sh/hook-weight: "${weight - 1}"`), 'copy'),
      ),
  ),
  'probe-port-name': inTemplate(
    'probe-port',
    /Did you mean "(\w+)"/,
    deployment({ container: `${SERVES}\n          livenessProbe: { httpGet: { port: htpp } }` }),
    correcting('htpp'),
  ),
  'target-name': inTemplate(
    'service-port',
    /use one of: (\w+)/,
    all(deployment({ container: SERVES }), service(SELECTS, 'port: 80, targetPort: front')),
    correcting('front'),
  ),
  'target-number': inTemplate(
    'service-port',
    /Set targetPort to (\d+)/,
    all(deployment({ container: SERVES }), service(SELECTS, 'name: http, port: 80, targetPort: 9090')),
    correcting('9090'),
  ),
  'scraped-port': inTemplate(
    'scrape-port',
    /Set it to (\d+)/,
    deployment({
      metadata: 'annotations: { prometheus.io/scrape: "true", prometheus.io/port: "9000" }',
      container: 'ports: [{ name: metrics, containerPort: 9090 }]',
    }),
    correcting('9000'),
  ),
  'misspelt-value': inValues(
    'unused-value',
    /Did you mean "(\w+)"/,
    deployment({ spec: 'replicas: {{ .Values.replicas }}' }),
    ['replicas: 1', '{ replicsa: 2 }'],
    correcting('replicsa'),
  ),
}

const pinned =
  (rule, says, release, edit, files = () => ({})) =>
  (name, url) => ({
    ...{ rule, says, edit, files: files(name) },
    repositories: `repositories: [{ name: ${name}, url: "${url}" }]\n`,
    releases: `- { name: ${name}, ${release.replace('NAME', name)} }`,
  })
const withDependency = (name, version, more) => ({
  ...chart(`${name}-part`, settings('', `${name}-part`)),
  ...chartAt(name, {
    name,
    version: '1.0.0',
    dependencies: [{ name: `${name}-part`, version, repository: `file://../${name}-part` }],
  }),
  ...more,
})

/** These have a run of their own, since the rules above say less of a stack in which a chart is missing. */
const PINS = {
  'no-such-version': pinned(
    'pin-not-found',
    /Nearest: (\S+)\./,
    'chart: NAME/web, version: 1.0.1',
    correcting('1.0.1'),
  ),
  'no-such-folder': pinned(
    'pin-not-found',
    /Did you mean "(.+)"/,
    'chart: ../no-such-foldre',
    correcting('no-such-foldre'),
    (name) => chart(name, settings()),
  ),
  'version-range': pinned(
    'pin-not-exact',
    /Write an exact one/,
    'chart: NAME/web, version: ^1.0.0',
    replacing('^', ''),
  ),
  'version-of-folder': pinned(
    'pin-ignored',
    /Remove this version/,
    'chart: ../NAME, version: 2.0.0',
    replacing(', version: 2.0.0', ''),
    (name) => chart(name, settings()),
  ),
  'misspelt-repository': pinned(
    'repo-unknown',
    /Did you mean "(.+)"/,
    'chart: NAMEs/web, version: 1.0.0',
    correcting('misspelt-repositorys'),
  ),
  shadowed: pinned(
    'chart-shadowed',
    /or give its path from the state file/,
    'chart: NAME/web',
    replacing('shadowed/web', '../$&'),
    (name) => chart('web', settings(), '{}', `${name}/web`),
  ),
  'taken-name': (name, _, otherUrl) => ({
    ...{ rule: 'repo-conflict', says: /Choose another name/ },
    repositories: `repositories: [{ name: no-such-version, url: "${otherUrl}" }]\n`,
    releases: `- { name: ${name}, chart: no-such-version/web, version: 1.0.0 }`,
    edit: (text) => text.replaceAll('no-such-version', name),
  }),
  'other-version': (name, url) => ({
    ...pinned('pin-mismatch', /its folder holds (\S+)\./, 'chart: ../NAME', correcting('2.0.0'), (name) =>
      withDependency(name, '2.0.0'),
    )(name, url),
    file: `${name}/Chart.yaml`,
  }),
  'old-lock': (name, url) => ({
    ...pinned('lock-stale', /Run "(.+)" and commit/, 'chart: ../NAME', undefined, (name) =>
      withDependency(name, '1.0.0', { [`${name}/Chart.lock`]: 'dependencies: []\ndigest: sha256:0\n' }),
    )(name, url),
    file: `${name}/Chart.yaml`,
    script: ([, command]) => `cd ${name} && ${command}`,
  }),
}

const validate = (dir) => runAction(dir, { 'kube-version': '1.34' })
const listCases = (table, ...urls) =>
  Object.entries(table).map(([name, make]) => ({
    name,
    state: `helmfile.d/${name}.yaml`,
    ...make(name, ...urls),
  }))

describe.each([
  ['manifests', CASES],
  ['pins', PINS],
])('of %s', (_, table) => {
  let before, after

  beforeAll(async () => {
    const serveWeb = async () => (await serveCharts([{ name: 'web', version: '1.0.0' }])).url
    const cases = listCases(table, await serveWeb(), await serveWeb())
    const dir = folder()
    for (const { files, state, repositories = '', releases } of cases)
      write(dir, { ...files, [state]: `${repositories}releases:\n${releases}\n` })
    before = await validate(dir)
    for (const { name, says, edit, script, adds, state, editsRelease } of cases) {
      const finding = before.report.findings.find(({ release }) => release === name)
      const words = says.exec(finding?.message)
      const file = editsRelease ? state : finding?.file
      if (words && script) await runScript(dir, script(words))
      else if (words)
        write(dir, { [file]: edit(readFileSync(join(dir, file), 'utf8'), finding, words), ...adds })
    }
    after = await validate(dir)
  })

  test.each(listCases(table))(
    '$name: the edit that $rule words mends it',
    ({ name, rule, says, state, file = state }) => {
      const own = ({ report }) => report.findings.filter(({ release }) => release === name)
      expect(own(before)).toEqual([
        expect.objectContaining({ rule, file, message: expect.stringMatching(says) }),
      ])
      expect(own(after)).toEqual([])
    },
  )

  test('the stack is green after the edits', () => {
    expect([before.code, after.code, after.report.findings]).toEqual([1, 0, []])
  })
})

/** They report what another program or a server has said, or a fact, and word no edit to the stack. */
const WITHOUT_ADVICE =
  `base-unusable catalogue-invalid helmfile-error lockstep-mismatch lockstep-stale no-releases pin-corrupt
  pin-unauthorized pin-unreachable release-recovered render-failed render-inexact setting-overridden`.split(
    /\s+/,
  )

test('the advice of every rule is followed, by a case above or by a test whose comment says so', () => {
  const tests = join(ROOT, '__tests__/e2e')
  const elsewhere = readdirSync(tests).flatMap((file) =>
    [...readFileSync(join(tests, file), 'utf8').matchAll(/^ *\/\/ Follows the advice of (.+)\.$/gm)].flatMap(
      ([, rules]) => rules.split(/, | and /),
    ),
  )
  const known = [...listCases({ ...CASES, ...PINS }).map(({ rule }) => rule), ...elsewhere, ...WITHOUT_ADVICE]
  expect(RULES.filter(({ id, step }) => step !== 'run' && !known.includes(id)).map(({ id }) => id)).toEqual(
    [],
  )
})

// Follows the advice of state-skipped.
test('a state file that is skipped is rendered once it declares the environment', async () => {
  const state = (name, environment) =>
    `environments: { ${environment}: {} }\n---\nreleases: [{ name: ${name}, chart: ../web }]`
  const dir = folder({
    ...chart('web', settings()),
    'helmfile.d/a.yaml': state('a', 'staging'),
    'helmfile.d/b.yaml': state('b', 'test'),
  })
  const run = () => runAction(dir, { environment: 'staging' })
  const message = expect.stringContaining('It declares test. Declare "staging" under environments')
  expect((await run()).report.findings).toMatchObject([{ rule: 'state-skipped', message }])
  write(dir, { 'helmfile.d/b.yaml': state('b', 'test: {}, staging') })
  expect(await run()).toMatchObject({ places: [], statuses: { a: 'valid', b: 'valid' } })
})

test('the users of two CRDs that come too late get one finding for each CRD, whose edit mends them all', async () => {
  const users = ['a', 'b', 'c']
  const kinds = ['Widget', 'Gadget']
  const files = {
    ...chart(
      'user',
      kinds
        .map((kind) => `apiVersion: example.com/v1\nkind: ${kind}\nmetadata: { name: {{ .Release.Name }} }`)
        .join('\n---\n'),
    ),
    ...chart('crds', kinds.map((kind) => crdText({ kind })).join('---\n')),
  }
  const run = (needs) => {
    const releases = [
      ...users.map((name) => ({ name, chart: './user', needs })),
      { name: 'crds', chart: './crds' },
    ]
    return validate(
      folder({ ...files, 'helmfile.yaml': stringify({ releases }, { aliasDuplicateObjects: false }) }),
    )
  }
  const { report, statuses } = await run([])
  const message = expect.stringMatching(
    /Add "crds" to the needs of a\. The same holds for 2 more objects, in releases b, c\.$/,
  )
  expect(report.findings).toMatchObject([{ message }, { message }])
  expect(statuses).toEqual({ a: 'invalid', b: 'invalid', c: 'invalid', crds: 'valid' })
  expect((await run(['crds'])).report.findings).toEqual([])
})
