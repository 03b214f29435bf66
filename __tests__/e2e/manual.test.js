// Follows the manual as a reader would: its own commands and files, on a real API server.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { runScript } from '../support/action.js'
import { folder, write } from '../support/bed.js'
import { findExamples } from '../support/manual.js'
import { sharedClusterWithNode } from '../support/workloads.js'

const cluster = sharedClusterWithNode()
const AUTHOR = {
  GIT_AUTHOR_NAME: 'test',
  GIT_AUTHOR_EMAIL: 'test@example.com',
  GIT_COMMITTER_NAME: 'test',
  GIT_COMMITTER_EMAIL: 'test@example.com',
}
const STEPS = findExamples('docs/getting-started.md', 'sh')

async function follow(cwd, script, env) {
  const ended = await runScript(cwd, script, { ...AUTHOR, KUBECONFIG: cluster.kubeconfig, ...env })
  expect(ended).toEqual({ code: 0, stdout: expect.any(String), stderr: expect.any(String) })
  return ended.stdout
}

const findHowTo = (language, words) =>
  findExamples('docs/how-to.md', language).find((text) => text.includes(words))

test('getting started leads from an empty folder to a deploy and a rollback', async () => {
  const stdout = await follow(folder(), STEPS.join(''))
  const [shown] = findExamples('docs/getting-started.md', 'text')
  expect(stdout.split('\n')).toEqual(expect.arrayContaining(shown.split('\n')))

  const web = JSON.parse(await cluster.kubectl('get', 'deployment/web', '--namespace=shop', '--output=json'))
  expect([web.spec.replicas, web.metadata.generation]).toEqual([2, 3])
})

test('the kubeconfigs of the RBAC how-to plan, and deploy and remove a preview', async () => {
  const roles = findExamples('docs/live-cluster.md', 'yaml').filter((text) => text.includes('ClusterRole'))
  const keys = folder({ 'roles.yaml': roles.join('---\n') })
  const script = findHowTo('sh', 'create serviceaccount')
  await follow(keys, `kubectl apply -f roles.yaml\n${script}${script.replace('-plan\n', '-deploy\n')}`)
  const [reader, deployer] = ['plan', 'deploy'].map((role) => join(keys, `helmfile-gate-${role}.yaml`))
  const admin = JSON.parse(readFileSync(cluster.kubeconfig, 'utf8')).users[0].user.token
  expect(readFileSync(reader, 'utf8')).not.toContain(admin)

  const stack = folder()
  await follow(stack, `${STEPS[0]}rm helmfile.yaml`)
  write(stack, { 'helmfile.yaml.gotmpl': findExamples('docs/destroy.md', 'yaml')[0] })
  const gate = (command, KUBECONFIG) =>
    follow(stack, `helmfile-gate ${command}`, { KUBECONFIG, PREVIEW: 'pr-1' })
  const deployed = () => cluster.kubectl('get', 'deployments', '--namespace=pr-1', '--output=name')

  const { planDigest } = JSON.parse(await gate('plan --format json', reader))
  await gate(`apply --plan-digest ${planDigest}`, deployer)
  expect(await deployed()).toBe('deployment.apps/web\n')
  await gate('destroy', deployer)
  expect(await deployed()).toBe('')
})
