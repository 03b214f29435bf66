import { join } from 'node:path'
import { folder } from './bed.js'
import { findExamples } from './manual.js'

/** Applies the roles of docs/credentials.md, and gives one of them to a user. */
export async function grant(cluster, user, role) {
  const [roles] = findExamples('docs/credentials.md', 'yaml')
  await cluster.kubectl('apply', '-f', join(folder({ 'roles.yaml': roles }), 'roles.yaml'))
  await cluster.kubectl(
    'create',
    'clusterrolebinding',
    `${user}-${role}`,
    `--clusterrole=${role}`,
    `--user=${user}`,
  )
}
