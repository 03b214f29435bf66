// Follows the manual as a reader would: its own commands and files, on a real API server.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { runScript } from '../support/action.js'
import { folder, write } from '../support/bed.js'
import { serveCharts } from '../support/charts.js'
import { commit, git, repository } from '../support/git.js'
import { findSection } from '../support/manual.js'
import { sharedClusterWithNode } from '../support/workloads.js'

const cluster = sharedClusterWithNode()
const AUTHOR = {
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
}

/** The blocks of these sections, joined by language. */
function read(page, ...sections) {
  const joined = {}
  for (const { language, text } of sections.flatMap((title) => findSection(page, title)))
    joined[language] = (joined[language] ?? '') + text
  return joined
}

async function follow(cwd, script, env) {
  const ended = await runScript(cwd, script, { ...AUTHOR, KUBECONFIG: cluster.kubeconfig, ...env })
  expect(ended).toEqual({ code: 0, stdout: expect.any(String), stderr: expect.any(String) })
  return ended.stdout
}

function expectLines(stdout, shown) {
  expect(stdout.split('\n')).toEqual(expect.arrayContaining(shown.split('\n')))
}

const readWeb = async (namespace) =>
  JSON.parse(await cluster.kubectl('get', 'deployment/web', `--namespace=${namespace}`, '--output=json'))

test('getting started leads from an empty folder to a deploy and a rollback', async () => {
  const sections = ['1. Make a stack', '2. Check a change', '3. Deploy and roll back by hand']
  const { sh, text } = read('docs/getting-started.md', ...sections)
  expectLines(await follow(folder(), sh), text)

  const web = await readWeb('shop')
  expect([web.spec.replicas, web.metadata.generation]).toEqual([2, 3])
})

test('the two kubeconfigs plan, and deploy and remove a preview', async () => {
  const { yaml, sh } = read('docs/credentials.md', 'Two kubeconfigs')
  const keys = folder({ 'roles.yaml': yaml })
  await follow(keys, sh)
  const [reader, deployer] = ['plan', 'deploy'].map((role) => join(keys, `helmfile-gate-${role}.yaml`))
  const admin = JSON.parse(readFileSync(cluster.kubeconfig, 'utf8')).users[0].user.token
  expect(readFileSync(reader, 'utf8')).not.toContain(admin)

  const stack = folder()
  await follow(stack, `${read('docs/getting-started.md', '1. Make a stack').sh}rm helmfile.yaml`)
  write(stack, {
    'helmfile.yaml.gotmpl': `releases: [{ name: web, namespace: '{{ requiredEnv "PREVIEW" }}', chart: ./charts/web }]\n`,
  })
  const gate = (command, KUBECONFIG) =>
    follow(stack, `helmfile-gate ${command}`, { KUBECONFIG, PREVIEW: 'pr-1' })
  const deployed = () => cluster.kubectl('get', 'deployments', '--namespace=pr-1', '--output=name')

  const { planDigest } = JSON.parse(await gate('plan --format json', reader))
  await gate(`apply --plan-digest ${planDigest}`, deployer)
  expect(await deployed()).toBe('deployment.apps/web\n')
  await gate('destroy', deployer)
  expect(await deployed()).toBe('')
})

function webChart(version, image, replicasKey) {
  const template = `apiVersion: v1
kind: Secret
metadata: { name: web }
data: { password: {{ .Values.password | b64enc }} }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: web }
spec:
  replicas: {{ .Values.${replicasKey} }}
  selector: { matchLabels: { app: web } }
  template:
    metadata: { labels: { app: web } }
    spec:
      terminationGracePeriodSeconds: 1
      containers: [{ name: web, image: '${image}' }]
`
  const files = { 'values.yaml': `${replicasKey}: 1\npassword: ''\n`, 'templates/configmap.yaml': template }
  return { name: 'web', version, files }
}

test('a stack with sops has a major version reviewed, deployed and rolled back', async () => {
  const site = await serveCharts([
    webChart('1.4.0', 'nginx:1.29', 'replicas'),
    webChart('2.0.0', 'nginx:1.30', 'replicaCount'),
  ])
  const [review, deploy, rollBack] = ['1. Review', '2. Deploy', '3. Roll back'].map((title) =>
    read('docs/upgrade-a-chart.md', title),
  )
  const helmfile = review.yaml.replace('https://charts.example.com', site.url)
  const stack = repository({ 'helmfile.yaml': helmfile.replace('2.0.0', '1.4.0') })
  const HOME = folder()
  const key = { SOPS_AGE_KEY_FILE: join(HOME, 'age.key') }
  const running = async () => {
    const { replicas, template } = (await readWeb('store')).spec
    return [replicas, template.spec.containers[0].image]
  }

  const adopt = 'helmfile-gate apply -e production --wait-for-rollout=false'
  await follow(stack, read('docs/credentials.md', 'sops').sh + adopt, { HOME })
  commit(stack, {})
  git(stack, 'switch', '--create', 'upgrade')
  commit(stack, { 'helmfile.yaml': helmfile })
  expectLines(await follow(stack, review.sh), review.text)

  expect(await follow(stack, deploy.sh, key)).not.toContain('first-password')
  expect(await running()).toEqual([3, 'nginx:1.30'])
  await follow(stack, rollBack.sh)
  expect(await running()).toEqual([3, 'nginx:1.29'])
  expect(readFileSync(join(stack, 'helmfile.yaml'), 'utf8')).toContain('version: 1.4.0')
})
