import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { folder, ROOT } from './bed.js'

/** Applies the roles of docs/live-cluster.md, and gives one of them to a user. */
export async function grant(cluster, user, role) {
  const manual = readFileSync(join(ROOT, 'docs/live-cluster.md'), 'utf8')
  const roles = [...manual.matchAll(/^```yaml\n(apiVersion: rbac[^`]+)```$/gm)].map(([, text]) => text)
  await cluster.kubectl('apply', '-f', join(folder({ 'roles.yaml': roles.join('---\n') }), 'roles.yaml'))
  await cluster.kubectl(
    'create',
    'clusterrolebinding',
    `${user}-${role}`,
    `--clusterrole=${role}`,
    `--user=${user}`,
  )
}
