import { parseManifests } from '../../../../src/base/manifest.ts'
import { Secrets } from '../../../../src/base/secrets/secrets.ts'
import { Clocks } from '../../../../src/deploy/rollout/rollout.ts'
import { formatEvidence } from '../../../../src/deploy/rollout/evidence.ts'
import { judgeRemovedJob } from '../../../../src/deploy/rollout/kinds/built-in.ts'
import { PATIENCE } from '../../../../src/deploy/rollout/readiness.ts'
import { judgeReadiness, listRolloutTargets } from '../../../../src/deploy/rollout/targets.ts'

const REVISION = 'deployment.kubernetes.io/revision'
const condition = (type, status, more) => ({ type, status, ...more })
const seen = (observedGeneration, type, status = 'True') => ({ type, status, observedGeneration })
const owned = (uid, owner, more) => ({ uid, name: uid, ownerReferences: [{ uid: owner }], ...more })
const RUNNING = { state: { running: {} }, ready: true }
const waitingFor = (reason, message) => ({ state: { waiting: { reason, message } } })
const crashed = (restartCount, terminated = { exitCode: 3, reason: 'Error' }) => ({
  ...waitingFor('CrashLoopBackOff'),
  lastState: { terminated },
  restartCount,
})

function pod(owner, container, metadata = {}, status = {}) {
  return {
    metadata: owned('pod', owner, metadata),
    spec: { restartPolicy: 'Always' },
    status: {
      conditions: [condition('Ready', container.ready ? 'True' : 'False')],
      containerStatuses: [{ name: 'main', image: 'app:2', restartCount: 0, ...container }],
      ...status,
    },
  }
}

function verdict(kind, { metadata, spec, status }, pods = [], events = []) {
  const apiVersion = { Job: 'batch/v1', Widget: 'example.com/v1' }[kind] ?? 'apps/v1'
  const replicaSets = ['old', 'new'].map((uid, index) => ({
    metadata: owned(uid, 'it', { annotations: { [REVISION]: String(index + 1) } }),
  }))
  const annotations = { [REVISION]: '2', 'deprecated.daemonset.template.generation': '2' }
  const object = {
    ...{ apiVersion, kind, spec },
    metadata: { uid: 'it', generation: 2, annotations, ...metadata },
    status: kind === 'Widget' ? status : { observedGeneration: 2, ...status },
  }
  return judgeReadiness(object, { replicaSets, pods, events })
}
const brief = ({ state, after }) => [state, after].filter(Boolean).join(' after ')
const ROLLING = { status: { replicas: 2, updatedReplicas: 1, availableReplicas: 1 } }
const DONE = { status: { replicas: 1, updatedReplicas: 1, availableReplicas: 1 } }

describe('a container', () => {
  test.each([
    [
      'ErrImagePull',
      'rpc error: code = NotFound desc = failed to pull and unpack image',
      'failed after retry',
    ],
    ['ErrImagePull', 'reading manifest 2 in example.com/app: manifest unknown', 'failed after retry'],
    [
      'ImagePullBackOff',
      'Back-off pulling image "app:2": ErrImagePull: app:2: not found',
      'failed after retry',
    ],
    ['ErrImagePull', 'failed to do request: i/o timeout', 'waiting'],
    ['ErrImagePull', '429 Too Many Requests', 'waiting'],
    ['ErrImagePull', 'pull access denied, repository does not exist or may require authorization', 'waiting'],
    ['ErrImagePull', 'dial tcp: lookup example.com: no such host', 'waiting'],
    [
      'ErrImageNeverPull',
      'Container image "app:2" is not present with pull policy of Never',
      'failed after retry',
    ],
    ['InvalidImageName', 'Failed to apply default image tag', 'failed after settle'],
    ['CreateContainerConfigError', 'secret "db" not found', 'waiting'],
    ['CreateContainerConfigError', "couldn't find key word in Secret shop/db", 'waiting'],
    [
      'CreateContainerConfigError',
      'container has runAsNonRoot and image will run as root',
      'failed after retry',
    ],
    ['ContainerCreating', undefined, 'waiting'],
  ])('%s: %s is %s', (reason, message, expected) => {
    expect(brief(verdict('Deployment', ROLLING, [pod('new', waitingFor(reason, message))]))).toBe(expected)
  })

  test('in back-off, the events say whether the image is absent or being pulled again', () => {
    const event = (message, lastTimestamp) => ({ involvedObject: { uid: 'pod' }, message, lastTimestamp })
    const pods = [pod('new', waitingFor('ImagePullBackOff', 'Back-off pulling image "app:2"'))]
    const failure = event('Failed to pull image "app:2": app:2: not found', '2025-01-01T00:00:01Z')
    const again = event('Pulling image "app:2"', '2025-01-01T00:00:12Z')
    expect(verdict('Deployment', ROLLING, pods, [failure]).state).toBe('failed')
    expect(verdict('Deployment', ROLLING, pods, [failure, again]).state).toBe('waiting')
  })

  test('a crash loop names the exit code, even while the status of the workload lags', () => {
    const pods = [pod('new', crashed(3, { exitCode: 137, reason: 'OOMKilled' }))]
    expect(verdict('Deployment', DONE, pods)).toMatchObject({
      state: 'failed',
      reason: 'container main keeps crashing: it exited with code 137 (OOMKilled) after 3 restarts',
    })
  })

  test('an init container that has finished is no crash, but a main one that exits with 0 is', () => {
    const finished = { state: { terminated: { exitCode: 0 } }, restartCount: 3 }
    const initContainerStatuses = [{ name: 'init', ...finished }]
    const withInit = pod('new', RUNNING, {}, { initContainerStatuses })
    expect(brief(verdict('Deployment', DONE, [withInit]))).toBe('ready after settle')
    expect(brief(verdict('Deployment', ROLLING, [pod('new', finished)]))).toBe('failed after crash')
  })
})

describe('a workload', () => {
  const stalled = [condition('Progressing', 'False', { reason: 'ProgressDeadlineExceeded' })]
  const set = (status, spec) => ({
    spec: { replicas: 2, ...spec },
    status: { replicas: 2, updateRevision: 'b', ...status },
  })
  const ofRevision = (hash, container) =>
    pod('it', container, { labels: { 'controller-revision-hash': hash } })
  const ofGeneration = (number, container) =>
    pod('it', container, { labels: { 'pod-template-generation': number } })
  const daemons = (updatedNumberScheduled, numberAvailable) => ({
    status: { desiredNumberScheduled: 2, updatedNumberScheduled, numberAvailable },
  })
  const partition = { updateStrategy: { rollingUpdate: { partition: 1 } } }

  test.each([
    ['Deployment', 'done', DONE, [pod('new', RUNNING)], 'ready after settle'],
    [
      'Deployment',
      'up again after a crash',
      DONE,
      [pod('new', { ...RUNNING, restartCount: 1 })],
      'ready after recovery',
    ],
    [
      'Deployment',
      'with the status of the spec before',
      { ...DONE, metadata: { generation: 3 } },
      [],
      'waiting',
    ],
    ['Deployment', 'whose old pods crash', ROLLING, [pod('old', crashed(9))], 'waiting'],
    ['Deployment', 'scaled to nothing', { spec: { replicas: 0 } }, [], 'ready'],
    ['Deployment', 'paused', { ...ROLLING, spec: { paused: true } }, [], 'unknown'],
    ['Deployment', 'past its deadline', { status: { conditions: stalled } }, [], 'failed after settle'],
    ['StatefulSet', 'done', set({ updatedReplicas: 2, availableReplicas: 2 }), [], 'ready after settle'],
    ['StatefulSet', 'half updated', set({ updatedReplicas: 1, availableReplicas: 2 }), [], 'waiting'],
    [
      'StatefulSet',
      'updated to its partition',
      set({ updatedReplicas: 1, availableReplicas: 2 }, partition),
      [],
      'ready after settle',
    ],
    ['StatefulSet', 'OnDelete', set({}, { updateStrategy: { type: 'OnDelete' } }), [], 'unknown'],
    ['StatefulSet', 'whose old pod crashes', set({}), [ofRevision('a', crashed(9))], 'waiting'],
    [
      'StatefulSet',
      'held up by an old pod without an image',
      set({}),
      [ofRevision('a', waitingFor('ErrImagePull', 'manifest unknown'))],
      'failed after retry',
    ],
    ['StatefulSet', 'whose new pod crashes', set({}), [ofRevision('b', crashed(9))], 'failed after crash'],
    ['DaemonSet', 'done', daemons(2, 2), [], 'ready after settle'],
    ['ReplicaSet', 'done', DONE, [], 'ready after settle'],
    ['ReplicaSet', 'whose pod crashes', {}, [pod('it', crashed(9))], 'failed after crash'],
    ['DaemonSet', 'whose old pod crashes', daemons(1, 1), [ofGeneration('1', crashed(9))], 'waiting'],
    [
      'DaemonSet',
      'whose new pod crashes',
      daemons(1, 1),
      [ofGeneration('2', crashed(9))],
      'failed after crash',
    ],
    ['Job', 'complete', { status: { conditions: [condition('Complete', 'True')] } }, [], 'ready'],
    ['Job', 'failed', { status: { conditions: [condition('Failed', 'True')] } }, [], 'failed'],
    ['Job', 'with tries left', {}, [pod('it', crashed(4))], 'waiting'],
    ['Job', 'suspended', { spec: { suspend: true } }, [], 'unknown'],
  ])('%s %s', (kind, _, object, pods, expected) => {
    expect(brief(verdict(kind, object, pods))).toBe(expected)
  })

  test.each([
    ['Completed', 'ready'],
    ['BackoffLimitExceeded', 'failed'],
    ['SuccessfulCreate', 'unknown'],
  ])('a Job that is gone, with the event %s, is %s', (reason, expected) => {
    expect(judgeRemovedJob([{ reason }]).state).toBe(expected)
  })

  test.each([
    [{ conditions: [condition('Ready', 'True', { observedGeneration: 2 })] }, 'ready'],
    [{ conditions: [condition('Ready', 'True', { observedGeneration: 1 })] }, 'waiting'],
    [{ observedGeneration: 1, conditions: [condition('Ready', 'True')] }, 'waiting'],
    [{ conditions: [condition('Available', 'True')] }, 'ready after settle'],
    [{ conditions: [condition('Available', 'True'), condition('Ready', 'False')] }, 'waiting'],
    [{ conditions: [condition('Ready', 'True'), condition('Reconciling', 'True')] }, 'waiting'],
    [{ conditions: [condition('Stalled', 'True')] }, 'failed after settle'],
    [{ conditions: [condition('Accepted', 'True'), condition('Programmed', 'Unknown')] }, 'waiting'],
    [{ conditions: [seen(2, 'Accepted'), seen(2, 'Programmed')] }, 'ready'],
    [{ conditions: [seen(2, 'Accepted'), seen(1, 'Programmed')] }, 'waiting'],
    [{ parents: [{ conditions: [seen(2, 'Accepted'), seen(2, 'ResolvedRefs', 'False')] }] }, 'waiting'],
    [{ parents: [{ conditions: [seen(1, 'Accepted')] }] }, 'waiting'],
    [
      { parents: [{ conditions: [seen(1, 'Accepted', 'False')] }, { conditions: [seen(2, 'Accepted')] }] },
      'ready',
    ],
    [{ ancestors: [{ conditions: [seen(2, 'Accepted', 'False')] }] }, 'waiting'],
    [undefined, 'unknown after condition'],
    [{ conditions: { Ready: true }, observedGeneration: 'abc' }, 'unknown after condition'],
  ])('a custom resource with the status %j is %s', (status, expected) => {
    expect(brief(verdict('Widget', { status }))).toBe(expected)
  })
})

test.each(['suspend', 'paused'])('a custom resource with %s is not waited for', (field) => {
  const stopped = { spec: { [field]: true }, status: { observedGeneration: -1 } }
  expect(brief(verdict('Widget', stopped))).toBe('unknown')
})

describe('patience', () => {
  /** The second at which the verdicts, one for each second, become final. */
  function finalAt(containerAt, hasOldPods) {
    const clocks = new Clocks(PATIENCE)
    for (let second = 0; second < 300; second++) {
      const container = containerAt(second)
      const now = verdict('Deployment', container.ready ? DONE : ROLLING, [pod('new', container)])
      if (clocks.isFinal(now, second * 1000, hasOldPods)) return [now.state, second]
    }
    return ['waiting']
  }
  /** When the kubelet starts a container that runs for two seconds. */
  const STARTS = [0, 2, 14, 36, 78, 160]
  const looping = (crashes) => (second) => {
    const run = STARTS.findLastIndex((start) => start <= second)
    return run >= crashes || second < STARTS[run] + 2 ? { ...RUNNING, restartCount: run } : crashed(run)
  }
  const absent = waitingFor('ErrImagePull', 'app:2: not found')

  test('a crash loop without a probe never passes, and fails in about a minute', () => {
    expect(finalAt(looping(Infinity))).toEqual(['failed', 64])
  })
  test('three crashes while a database starts pass', () => expect(finalAt(looping(3))).toEqual(['ready', 66]))
  test('an absent image fails within 30 s', () => expect(finalAt(() => absent)).toEqual(['failed', 20]))
  test('an image that is pushed before the second pull passes', () => {
    expect(finalAt((second) => (second < 15 ? absent : RUNNING))).toEqual(['ready', 20])
  })
  test('a pod from before the deploy has until the timeout to pull an image that was pushed since', () => {
    expect(finalAt((second) => (second < 200 ? absent : RUNNING), true)).toEqual(['ready', 205])
  })
  test("an earlier deploy's progress deadline does not count, but its failed Job does", () => {
    const judgeOld = (kind, stale) => {
      const clocks = new Clocks(PATIENCE)
      const now = verdict(kind, { status: { conditions: [stale] } })
      return [now.state, [0, 100_000].some((time) => clocks.isFinal(now, time, true))]
    }
    const late = condition('Progressing', 'False', { reason: 'ProgressDeadlineExceeded' })
    expect(judgeOld('Deployment', late)).toEqual(['failed', false])
    expect(judgeOld('Job', condition('Failed', 'True'))).toEqual(['failed', true])
  })
  test('a pod from before the deploy is not failed until it has crashed again', () => {
    expect(finalAt((second) => crashed(second < 200 ? 9 : 10), true)).toEqual(['failed', 200])
  })
})

test('only what has a rollout is a target', () => {
  const object = (apiVersion, kind, hook) =>
    JSON.stringify({
      apiVersion,
      kind,
      metadata: { name: 'a', annotations: hook && { 'helm.sh/hook': hook } },
    })
  const objects = [
    object('apps/v1', 'Deployment'),
    object('example.com/v1', 'Deployment'),
    object('networking.k8s.io/v1', 'Ingress'),
    object('batch/v1', 'CronJob'),
    object('batch/v1', 'Job', 'pre-upgrade'),
    object('v1', 'Pod', 'test'),
    object('v1', 'Service'),
  ]
  expect(listRolloutTargets(parseManifests(objects.join('\n---\n')), 'shop').map(({ role }) => role)).toEqual(
    ['workload', 'custom', 'hook', 'support'],
  )
})

test('a log is redacted before it is cut, bounded, and cannot begin a line', () => {
  const secrets = new Secrets()
  secrets.add('correct-horse-battery')
  const lines = [
    ...Array.from({ length: 100 }, () => 'x'.repeat(5000)),
    `${'y '.repeat(195)}correct-horse-battery and more words`,
    'correct-\x1b[31mhorse-battery',
    'one\r::error::two',
    'password=hunter2hunter2',
  ]
  const shown = formatEvidence({ events: [], log: { container: 'main', text: lines.join('\n') } }, secrets)
  expect(shown.join('\n')).not.toMatch(/correct|horse|hunter2/)
  expect(shown).toHaveLength(26)
  expect(shown.slice(1).filter((line) => !line.startsWith('    | ') || line.length > 406)).toEqual([])
})
