// The Plan's forecast of each object's fate, held against what real helm does on generated changes.
import * as fc from 'fast-check'
import { KubeClient, LiveObjects } from '../../src/kubernetes/client.ts'
import { HELMS } from '../support/bed.js'
import { manifests } from '../support/checks.js'
import { contextFor } from '../support/context.js'
import { sharedCluster } from '../support/deploy.js'
import { planSteps } from '../support/live-plan.js'
import { configMap, newRawStack } from '../support/raw-stack.js'

const cluster = sharedCluster()
const POLICY = 'helm.sh/resource-policy'
const OBJECTS = 90
const [FIRST, LAST] = (process.env.SEEDS ?? '1-1').split('-').map(Number)
const SEEDS = Array.from({ length: LAST - FIRST + 1 }, (_, index) => FIRST + index)

/** By state file. All adopt what they render, so that no change is refused. */
const FILES = [
  ['early', 'first-out', 'second-out'],
  ['late', 'last-out', 'new'],
]
const RELEASES = FILES.flat()
const isUninstalled = (name) => name.endsWith('-out')
const BEFORE = RELEASES.filter((name) => name !== 'new')
const AFTER = RELEASES.filter((name) => !isUninstalled(name))

const policy = fc.constantFrom(undefined, undefined, undefined, 'keep', 'Keep', ' keep', 'delete', '')
const ordinary = fc.record({
  before: fc.subarray(BEFORE, { maxLength: 2 }),
  after: fc.subarray(AFTER, { maxLength: 2 }),
  policy,
  value: fc.constantFrom('1', '2'),
  edit: fc.constantFrom(undefined, undefined, undefined, 'delete', 'keep', 'unkeep'),
})
const hook = fc.record({
  before: fc.constant(['early']),
  after: fc.constant(['early']),
  events: fc.constantFrom(
    'pre-install',
    'pre-install,pre-upgrade',
    'post-install,post-upgrade',
    'post-upgrade',
    'pre-delete',
  ),
  deletion: fc.constantFrom(
    undefined,
    'before-hook-creation',
    'Hook-Succeeded',
    'hook-failed, before-hook-creation',
  ),
})

function render(cases, side, release) {
  return cases.flatMap(({ name, policy, value = '1', events, deletion, ...sides }) => {
    const annotations = { [POLICY]: policy, 'helm.sh/hook': events, 'helm.sh/hook-delete-policy': deletion }
    const data = { v: side === 'after' ? value : '1' }
    return sides[side].includes(release) ? JSON.parse(JSON.stringify(configMap(name, data, annotations))) : []
  })
}

/** What one sees of an object afterwards, if it undergoes these fates one after another. */
function foresee(existed, changes) {
  let outcome = existed ? 'same object' : 'absent'
  for (const { fate, event, manifest } of changes) {
    if (fate === 'created' || fate === 'recreated') outcome = 'new object'
    if (fate === 'deleted' || (event && /hook-succeeded/i.test(manifest.text))) outcome = 'absent'
  }
  return outcome
}

test.each(HELMS.flatMap((helm) => SEEDS.map((seed) => ({ ...helm, seed }))))(
  'Helm $major does to each object what the plan says (seed $seed)',
  async ({ seed, ...helm }) => {
    const stack = await newRawStack(cluster, helm)
    const generated = await fc.sample(fc.oneof({ arbitrary: ordinary, weight: 6 }, hook), {
      seed: seed * 10 + helm.major,
      numRuns: OBJECTS,
    })
    const cases = generated.map((each, index) => ({ ...each, name: `object-${index}` }))
    const declare = (side, names) =>
      FILES.map((file) =>
        file
          .filter((name) => names.includes(name))
          .map((name) => ({
            ...{ name, takeOwnership: true, objects: render(cases, side, name) },
            ...(helm.major === 4 && { forceConflicts: true }),
            installed: side === 'before' || !isUninstalled(name),
          })),
      )
    stack.set(...declare('before', BEFORE))
    expect((await stack.apply()).report.result).toBe('passed')

    const edited = (edit) =>
      cases
        .filter((each) => each.edit === edit && each.before.length > 0)
        .map(({ name }) => `configmap/${name}`)
    await stack.kubectl('delete', ...edited('delete'))
    await stack.kubectl('annotate', '--overwrite', ...edited('keep'), `${POLICY}=keep`)
    await stack.kubectl('annotate', ...edited('unkeep'), `${POLICY}-`)
    const before = await stack.list('configmaps')

    const client = new KubeClient({ ...contextFor(), env: { KUBECONFIG: cluster.kubeconfig } }, [])
    const steps = await planSteps(
      { client, live: new LiveObjects(client) },
      stack.namespace,
      FILES.flatMap((file, stateFile) =>
        file.map((name) => ({
          ...{ name, stateFile, helm4: helm.major === 4, installed: !isUninstalled(name) },
          stored: BEFORE.includes(name) ? manifests(render(cases, 'before', name)) : undefined,
          rendered: manifests(render(cases, 'after', name)),
        })),
      ),
    )
    stack.set(...declare('after', RELEASES))
    const applied = await stack.apply()
    expect(applied.report.findings.filter(({ severity }) => severity === 'error')).toEqual([])
    expect(applied.log.match(/[\w-]+(?=: (?:installed|upgraded|deleted)$)/gm)).toEqual(
      steps.map(({ release }) => release.name),
    )
    const after = await stack.list('configmaps')

    const fates = new Set()
    const wrong = cases.flatMap((each) => {
      const { name } = each
      const changes = steps
        .flatMap(({ objects, hooks }) => [...objects, ...hooks])
        .filter(({ ref }) => ref.name === name)
      for (const { fate } of changes) fates.add(fate)
      const isSame = after[name]?.metadata.uid === before[name]?.metadata.uid
      const seen = after[name] ? (isSame ? 'same object' : 'new object') : 'absent'
      const isLeftAlone = changes.every(({ fate }) => ['unchanged', 'kept', 'taken-over'].includes(fate))
      const isRight =
        foresee(name in before, changes) === seen &&
        !(isLeftAlone && after[name]?.data.v !== before[name]?.data.v)
      return isRight ? [] : { ...each, seen, fates: changes.map(({ fate }) => fate) }
    })
    expect(wrong).toEqual([])
    expect([...fates]).toEqual(
      expect.arrayContaining(['created', 'changed', 'deleted', 'kept', 'taken-over']),
    )
  },
)
