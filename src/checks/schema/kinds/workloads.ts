// What makes pods, and what scales or protects them.
import type * as apps from 'kubernetes-types/apps/v1.js'
import type * as autoscaling from 'kubernetes-types/autoscaling/v2.js'
import type * as batch from 'kubernetes-types/batch/v1.js'
import type { PodDisruptionBudgetSpec } from 'kubernetes-types/policy/v1.js'
import { showPath } from '../../../base/data.ts'
import { schedule, timeZone } from '../cron.ts'
import * as is from '../formats.ts'
import { refuse, type FieldError } from '../schema.ts'
import { atMostOne, define, exactlyOne, type Checks } from './define.ts'

const count = is.atLeast(0)
const isZero = (amount?: number | string) => /^0%?$/.test(String(amount))
const hasSpec = define<{ spec: unknown }>({ required: ['spec'] })

/** For the kinds that keep their pods running. */
function* checkController({ selector, template }: Partial<apps.ReplicaSetSpec>): Generator<FieldError> {
  if (!selector || !template) return
  const { matchLabels = {}, matchExpressions = [] } = selector
  const labels = new Map(Object.entries(template.metadata?.labels ?? {}))
  if (Object.keys(matchLabels).length + matchExpressions.length === 0)
    yield refuse('selector', "is empty. Put some of the pod template's labels under matchLabels.")
  for (const [key, value] of Object.entries(matchLabels))
    if (labels.get(key) !== value)
      yield labels.has(key)
        ? refuse(
            ['template', 'metadata', 'labels', key],
            `differs from ${showPath(['spec', 'selector', 'matchLabels', key])}. Give both the same value.`,
          )
        : refuse(['selector', 'matchLabels', key], 'is not a label of the pod template. Add it there.')
  for (const [index, { key, operator, values = [] }] of matchExpressions.entries()) {
    const isListed = values.some((value) => value === labels.get(key))
    const fits = { In: isListed, NotIn: !isListed, Exists: labels.has(key), DoesNotExist: !labels.has(key) }[
      operator
    ]
    if (fits === false)
      yield refuse(['selector', 'matchExpressions', index], "does not match the pod template's labels.")
  }
  const { restartPolicy = '', activeDeadlineSeconds } = template.spec ?? {}
  if (/^(?:Never|OnFailure)$/.test(restartPolicy))
    yield refuse(['template', 'spec', 'restartPolicy'], 'must be Always. For a pod that ends, use a Job.')
  if (activeDeadlineSeconds !== undefined)
    yield refuse(['template', 'spec', 'activeDeadlineSeconds'], 'is only for a Job or a bare pod. Remove it.')
}

const controller = {
  required: ['selector', 'template'],
  formats: { replicas: count, minReadySeconds: count },
  check: checkController,
} satisfies Checks<apps.DeploymentSpec>

function* checkStrategy({ type = '', rollingUpdate }: apps.DeploymentStrategy): Generator<FieldError> {
  if (rollingUpdate && /^(?:Recreate|OnDelete)$/.test(type))
    yield refuse(
      'type',
      `is ${type}, so rollingUpdate cannot be set. If the chart sets it, write "rollingUpdate: null" in the values.`,
    )
}

function* checkJob({ template, selector, manualSelector }: Partial<batch.JobSpec>): Generator<FieldError> {
  if (!manualSelector && Object.keys(selector?.matchLabels ?? {}).length > 0)
    yield refuse('selector', 'is made by the server, unless manualSelector is true. Remove it.')
  if (template?.spec && ['', 'Always'].includes(template.spec.restartPolicy ?? ''))
    yield refuse(
      ['template', 'spec', 'restartPolicy'],
      'must be Never or OnFailure in a Job. Set one of them.',
    )
}

function* checkMetric(metric: Partial<autoscaling.MetricSpec>): Generator<FieldError> {
  const sources = ['resource', 'containerResource', 'pods', 'object', 'external']
  const source = sources.find((name) => name.toLowerCase() === metric.type?.toLowerCase())
  if (source && !(source in metric)) yield refuse(source, 'is required for this type of metric. Set it.')
  else yield* atMostOne(metric, sources)
}

export const WORKLOAD_CHECKS = {
  Pod: hasSpec,
  PodTemplateSpec: hasSpec,
  'apps.Deployment': hasSpec,
  'apps.StatefulSet': hasSpec,
  'apps.DaemonSet': hasSpec,
  'autoscaling.v2.HorizontalPodAutoscaler': hasSpec,
  'batch.Job': hasSpec,
  'batch.CronJob': hasSpec,
  'batch.JobTemplateSpec': hasSpec,
  'apps.DeploymentSpec': define<apps.DeploymentSpec>({
    ...controller,
    *check(spec) {
      yield* checkController(spec)
      if ((spec.progressDeadlineSeconds ?? 600) <= (spec.minReadySeconds ?? 0))
        yield refuse('progressDeadlineSeconds', 'must be above minReadySeconds, and is 600 unless it is set.')
    },
  }),
  'apps.ReplicaSetSpec': define<apps.ReplicaSetSpec>(controller),
  'apps.DaemonSetSpec': define<apps.DaemonSetSpec>({ ...controller, formats: { minReadySeconds: count } }),
  'apps.StatefulSetSpec': define<apps.StatefulSetSpec>({
    ...controller,
    formats: { ...controller.formats, serviceName: is.dnsLabel },
  }),
  'apps.RollingUpdateStatefulSetStrategy': define<apps.RollingUpdateStatefulSetStrategy>({
    formats: { partition: count },
  }),
  'apps.DeploymentStrategy': define({ check: checkStrategy }),
  'apps.StatefulSetUpdateStrategy': define({ check: checkStrategy }),
  'apps.RollingUpdateDeployment': define<apps.RollingUpdateDeployment>({
    notEmpty: ['maxSurge', 'maxUnavailable'],
    formats: { maxSurge: is.countOrPercent, maxUnavailable: is.countOrPercent },
    *check({ maxSurge, maxUnavailable }) {
      if ([maxSurge, maxUnavailable].every(isZero))
        yield refuse('maxUnavailable', 'cannot be 0 while maxSurge is 0. Raise one of them.')
    },
  }),
  'apps.RollingUpdateDaemonSet': define<apps.RollingUpdateDaemonSet>({
    formats: { maxSurge: is.countOrPercent, maxUnavailable: is.countOrPercent },
    *check({ maxSurge = 0, maxUnavailable = 1 }) {
      if (isZero(maxSurge) === isZero(maxUnavailable))
        yield refuse(
          [],
          'needs one of maxSurge and maxUnavailable to be 0, and the other not. maxUnavailable is 1 unless it is set.',
        )
    },
  }),
  'batch.JobSpec': define<batch.JobSpec>({
    required: ['template'],
    formats: { backoffLimit: count, parallelism: count, completions: count, ttlSecondsAfterFinished: count },
    check: checkJob,
  }),
  'batch.CronJobSpec': define<batch.CronJobSpec>({
    required: ['schedule', 'jobTemplate'],
    notEmpty: ['timeZone'],
    formats: { schedule, timeZone, successfulJobsHistoryLimit: count, failedJobsHistoryLimit: count },
    *check(spec: Partial<batch.CronJobSpec>) {
      if (!spec.schedule?.includes('TZ=')) return
      if (spec.timeZone)
        yield refuse('schedule', 'names a time zone, and so does spec.timeZone. Keep only that.')
      // A CronJob that has it already may keep it.
      else
        yield refuse('schedule', 'names a time zone, which a new CronJob may not. Use spec.timeZone.', {
          atMost: 'warning',
        })
    },
  }),
  'policy.PodDisruptionBudgetSpec': define<PodDisruptionBudgetSpec>({
    notEmpty: ['minAvailable', 'maxUnavailable'],
    formats: { minAvailable: is.countOrPercent, maxUnavailable: is.countOrPercent },
    check: (spec) => atMostOne(spec, ['minAvailable', 'maxUnavailable']),
  }),
  'autoscaling.v2.HorizontalPodAutoscalerSpec': define<autoscaling.HorizontalPodAutoscalerSpec>({
    required: ['scaleTargetRef', 'maxReplicas'],
    formats: { minReplicas: count, maxReplicas: is.atLeast(1) },
    *check({ minReplicas = 1, maxReplicas, metrics = [] }) {
      if (minReplicas === 0 && !metrics.some((metric) => metric.object ?? metric.external))
        yield refuse('minReplicas', 'must be at least 1, since no pods leave nothing to measure.')
      if (maxReplicas > 0 && minReplicas > maxReplicas)
        yield refuse('minReplicas', 'is above maxReplicas. Raise that, or lower this.')
    },
  }),
  'autoscaling.v2.CrossVersionObjectReference': define<autoscaling.CrossVersionObjectReference>({
    required: ['kind', 'name'],
  }),
  'autoscaling.v2.MetricSpec': define<autoscaling.MetricSpec>({
    required: ['type'],
    formats: { type: is.choice('Resource', 'ContainerResource', 'Pods', 'Object', 'External') },
    check: checkMetric,
  }),
  'autoscaling.v2.ResourceMetricSource': define<autoscaling.ResourceMetricSource>({
    required: ['name', 'target'],
    *check({ target }: Partial<autoscaling.ResourceMetricSource>) {
      for (const error of target ? exactlyOne(target, ['averageUtilization', 'averageValue']) : [])
        yield { ...error, field: ['target', ...error.field] }
    },
  }),
  'autoscaling.v2.MetricTarget': define<autoscaling.MetricTarget>({
    required: ['type'],
    formats: { type: is.choice('Utilization', 'Value', 'AverageValue'), averageUtilization: is.atLeast(1) },
  }),
}
