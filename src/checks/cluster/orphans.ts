// Marks each release with the stack that deploys it, and finds the marked ones that the stack has dropped.
import { relative } from 'node:path'
import { sha256 } from '../../base/encoding.ts'
import { isFile, readText } from '../../base/files.ts'
import { findingOn, type RawFinding, type Unchecked } from '../../base/finding.ts'
import { distinctBy, groupBy } from '../../base/maps.ts'
import type { Release } from '../../base/release.ts'
import { parseFlags } from '../../helm/call.ts'
import type { Cluster } from '../../helm/cluster.ts'
import { listLastRevisions, type LastRevision } from '../../helm/record.ts'
import { findEntryPoint } from '../../helmfile/states.ts'
import type { ObservedRelease } from '../../plan/from-cluster.ts'
import type { HelmfileRun, Stack } from '../../stack/stack.ts'

/** A hash of what makes this copy of the stack the one that it is, and one of the repository where that is known. */
export const STACK_LABEL = 'helmfile-gate/stack'
/** Short hashes of the namespaces that the stack had releases in. A label's value has room for ten. */
const NAMESPACES_LABEL = 'helmfile-gate/namespaces'
const MAX_NAMESPACES = 10
const SIGNIFICANT_LETTERS = 8

type Name = Pick<Release, 'name' | 'namespace'>
type Origin = Pick<HelmfileRun, 'context' | 'inventory'>

/** The labels for the revision that apply makes of `one`. */
export function markRelease(one: ObservedRelease, plan: readonly ObservedRelease[]): Record<string, string> {
  const siblings = plan.filter(({ run }) => run === one.run)
  const namespaces = new Set([one, ...siblings].map(({ cluster, release }) => cluster.namespaceOf(release)))
  return {
    [STACK_LABEL]: identifyStack(
      one.run,
      siblings.map(({ release }) => release),
    )
      .filter(Boolean)
      .join('.'),
    [NAMESPACES_LABEL]: [...namespaces].slice(0, MAX_NAMESPACES).map(hashNamespace).join('.'),
  }
}

export async function findOrphans(
  stack: Stack,
  plan: readonly ObservedRelease[],
): Promise<{ found: RawFinding[]; unchecked: Unchecked[] }> {
  const byCluster = [...groupBy(plan, ({ cluster }) => cluster)].filter(([cluster]) => !cluster.outOfReach)
  const known = new Map(plan.map(({ cluster }) => [cluster.connection.join('\0'), cluster]))
  const results = await Promise.all(
    byCluster.map(async ([cluster, own]) => {
      // A release whose cluster this run has not connected to may be in this one.
      const declared = stack.releases.flatMap(({ release, connection }) => {
        const home = known.get(connection.join('\0')) ?? cluster
        return home.id === cluster.id ? `${home.namespaceOf(release)}/${release.name}` : []
      })
      return { id: cluster.id, ...(await checkCluster(cluster, own, new Set(declared))) }
    }),
  )
  // Two contexts may lead to one cluster.
  const found = [...groupBy(results, ({ id }) => id).values()].flatMap((same) =>
    distinctBy(
      same.flatMap(({ found }) => found),
      ({ message }) => message,
    ),
  )
  return { found, unchecked: results.flatMap(({ unchecked }) => unchecked) }
}

async function checkCluster(cluster: Cluster, plan: ObservedRelease[], declared: Set<string>) {
  const namespaces = new Set(plan.map(({ release }) => cluster.namespaceOf(release)))
  const { releases, unread } = await listMarked(cluster, [...namespaces])
  const unchecked = unread.map((subject) => ({
    cause: "Orphaned releases were not looked for where helm's records could not be listed",
    subject,
  }))

  const isDeclared = ({ namespace, name }: Name) => declared.has(`${namespace}/${name}`)
  const listNamespaces = ({ labels }: LastRevision) => labels[NAMESPACES_LABEL]?.split('.') ?? []
  const ours = new Set([
    ...[...namespaces].map(hashNamespace),
    ...releases.filter(isDeclared).flatMap(listNamespaces),
  ])
  // A copy that has never shared a namespace with this one is another, whatever made it differ.
  const candidates = releases.filter(
    (one) => !isDeclared(one) && listNamespaces(one).some((hash) => ours.has(hash)),
  )

  const found = [...groupBy(plan, ({ run }) => run)].flatMap(([run, siblings]) =>
    candidates
      .filter((one) =>
        isOfStack(one.labels[STACK_LABEL], run, [...siblings.map(({ release }) => release), one]),
      )
      .map((orphan) => describeOrphan(orphan, run, siblings[0]?.release.kubeContext)),
  )
  return { found, unchecked }
}

/** Whether this copy of the stack wrote the label. `releases` are its own, and the one that bears the label. */
export function isOfStack(label: string | undefined, origin: Origin, releases: Name[]): boolean {
  const [copy, repository] = identifyStack(origin, releases)
  const [itsCopy, itsRepository] = label?.split('.') ?? []
  return copy === itsCopy && (!repository || !itsRepository || repository === itsRepository)
}

/** In every namespace, or else in those of the stack. `unread` says where it could not look. */
async function listMarked({ client, recordKind }: Cluster, namespaces: string[]) {
  if (!recordKind) return { releases: [], unread: ['outside the cluster'] }
  const list = (namespace?: string) => listLastRevisions(client, recordKind, namespace, STACK_LABEL)
  const everywhere = await list()
  if (everywhere.outcome === 'ok') return { releases: everywhere.value, unread: [] }
  const answers = await Promise.all(namespaces.map(list))
  const failed = namespaces.filter((_, index) => answers[index]?.outcome !== 'ok')
  return {
    releases: answers.flatMap((answer) => (answer.outcome === 'ok' ? answer.value : [])),
    unread: [...failed, 'the namespaces that the stack does not use'],
  }
}

function describeOrphan({ name, namespace }: Name, run: HelmfileRun, kubeContext?: string): RawFinding {
  const message = `This stack deployed ${name} to the namespace ${namespace} and no longer declares it, so it runs on and nothing updates it. To uninstall it, declare it with installed: false for one apply.`
  const file = findEntry(run)
  const release = { name, namespace, environment: run.inventory.target.environment, kubeContext }
  return findingOn(
    release,
    { rule: 'release-orphaned', severity: 'warning', message },
    isFile(file) ? { file, line: 1 } : undefined,
  )
}

/**
 * One helmfile makes several copies by its environment, by `--namespace`, or by a variable such as the number of
 * a pull request. Such a variable shows in the names. One that does not, such as an image's tag, makes no new copy.
 */
function identifyStack(run: Origin, releases: Name[]): [copy: string, repository: string] {
  const { root, env, options } = run.context
  const { flags } = parseFlags(options.helmfileFlags.load)
  const given = (pattern: RegExp) =>
    flags.filter(({ name }) => pattern.test(name)).map(({ value = '' }) => value)
  const sources = run.inventory.states.map(({ file }) => readText(file) ?? '').join('\n')
  const variables = [
    ...Object.entries(env).filter(([name]) => name in options.env || sources.includes(`"${name}"`)),
    ...given(/^--state-values-set/).flatMap((list) => list.split(',').map((pair) => pair.split('='))),
  ]
  const names = releases.map(({ name, namespace }) => `${toSlug(namespace)} ${toSlug(name)}`).join(' ')
  const naming = variables.filter(([, value = '']) => {
    const start = toSlug(value).slice(0, SIGNIFICANT_LETTERS)
    return start !== '' && names.includes(start)
  })
  const entry = relative(root, findEntry(run)).replace(/\.gotmpl$/, '')
  const copy = [
    entry,
    run.inventory.target.environment,
    given(/^--(namespace|state-values-file)$/),
    naming.sort(),
  ]
  return [
    sha256(JSON.stringify(copy)).slice(0, 32),
    env.GITHUB_REPOSITORY ? sha256(env.GITHUB_REPOSITORY).slice(0, 16) : '',
  ]
}

function findEntry({ inventory, context: { options, env } }: Origin): string {
  return findEntryPoint(inventory.target.file, options.workingDirectory, env) ?? options.workingDirectory
}

/** A template may lower a value, cut it short or replace its punctuation on the way into a name. */
function toSlug(text: string): string {
  return text.toLowerCase().replace(/[^a-z\d]/g, '')
}

function hashNamespace(namespace: string): string {
  return sha256(namespace).slice(0, 5)
}
