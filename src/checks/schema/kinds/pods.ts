// A pod's spec: what its containers share, and where it may run.
import type * as core from 'kubernetes-types/core/v1.js'
import { at, listOf, textOf } from '../../../base/data.ts'
import { didYouMean } from '../../../base/words.ts'
import * as is from '../formats.ts'
import { refuse, type Around, type FieldError } from '../schema.ts'
import { userId } from './containers.ts'
import { atMostOne, checkTaken, define, type NodePort } from './define.ts'
import { checkLabels, checkOperands } from './metadata.ts'

const ONLY_WHILE_RUNNING = ['livenessProbe', 'readinessProbe', 'startupProbe', 'lifecycle'] as const
/** A near name is looked for among this many volumes at most, since each wrong mount is compared with all of them. */
const MAX_OFFERED = 100
const weight = is.between(1, 100)

function* checkPod(spec: Partial<core.PodSpec>, { object }: Around): Generator<FieldError> {
  const { containers = [], initContainers = [] } = spec
  const claims = listOf(at(object, 'spec', 'volumeClaimTemplates')).map((claim) =>
    textOf(at(claim, 'metadata', 'name')),
  )
  const volumes = new Set([...claims, ...(spec.volumes ?? []).map(({ name }) => textOf(name))])
  const offered = [...volumes].slice(0, MAX_OFFERED)
  for (const [list, members] of Object.entries({ containers, initContainers }))
    for (const [index, { volumeMounts = [], ports = [] }] of members.entries()) {
      for (const [place, { name }] of volumeMounts.entries())
        if (name && !volumes.has(name))
          yield refuse(
            [list, index, 'volumeMounts', place, 'name'],
            `names no volume of the pod.${didYouMean(name, offered) || ' Add the volume, or remove the mount.'}`,
          )
      for (const [place, { hostPort, containerPort }] of ports.entries())
        if (spec.hostNetwork && list === 'containers' && hostPort && hostPort !== containerPort)
          yield refuse(
            [list, index, 'ports', place, 'hostPort'],
            'must equal containerPort, since hostNetwork is true.',
          )
    }

  yield* checkTaken(
    containers.flatMap(({ ports = [] }, index) =>
      ports.map(({ hostPort, protocol, hostIP }, place): NodePort => [
        ['containers', index, 'ports', place, 'hostPort'],
        hostPort,
        protocol,
        hostIP,
      ]),
    ),
  )
  const names = new Set(containers.map(({ name }) => name))
  for (const [index, container] of initContainers.entries()) {
    if (container.name && names.has(container.name))
      yield refuse(['initContainers', index, 'name'], 'is also the name of a container. Give each its own.')
    for (const field of ONLY_WHILE_RUNNING)
      if (container[field] && container.restartPolicy !== 'Always')
        yield refuse(
          ['initContainers', index, field],
          'cannot be set on an init container, unless its restartPolicy is Always.',
        )
  }
  yield* checkLabels(['nodeSelector'], spec.nodeSelector)
  if (spec.dnsPolicy === 'None' && !spec.dnsConfig?.nameservers?.length)
    yield refuse('dnsPolicy', 'is None, which needs dnsConfig.nameservers. Set them.')
}

function* checkToleration(toleration: core.Toleration): Generator<FieldError> {
  const { key, operator, value, effect, tolerationSeconds } = toleration
  if (!key && operator !== 'Exists')
    yield refuse('operator', 'must be Exists in a toleration that has no key.')
  if (operator === 'Exists' && value)
    yield refuse('value', 'cannot be set with the operator Exists. Remove it, or use Equal.')
  if (tolerationSeconds !== undefined && effect !== 'NoExecute')
    yield refuse('tolerationSeconds', 'needs the effect NoExecute. Set that, or remove it.')
}

export const POD_CHECKS = {
  PodSpec: define<core.PodSpec>({
    required: ['containers'],
    formats: {
      serviceAccountName: is.dnsName,
      priorityClassName: is.dnsName,
      hostname: is.dnsLabel,
      subdomain: is.dnsLabel,
      activeDeadlineSeconds: is.atLeast(1),
    },
    check: checkPod,
  }),
  PodSecurityContext: define<core.PodSecurityContext>({
    formats: { runAsUser: userId, runAsGroup: userId, fsGroup: userId, supplementalGroups: userId },
  }),
  Toleration: define<core.Toleration>({
    formats: { key: is.qualifiedName, value: is.labelValue },
    check: checkToleration,
  }),
  NodeSelector: define<core.NodeSelector>({ required: ['nodeSelectorTerms'] }),
  NodeSelectorRequirement: define<core.NodeSelectorRequirement>({
    required: ['key', 'operator'],
    formats: { key: is.qualifiedName },
    check: checkOperands,
  }),
  PreferredSchedulingTerm: define<core.PreferredSchedulingTerm>({
    required: ['weight'],
    formats: { weight },
  }),
  WeightedPodAffinityTerm: define<core.WeightedPodAffinityTerm>({
    required: ['weight', 'podAffinityTerm'],
    formats: { weight },
  }),
  PodAffinityTerm: define<core.PodAffinityTerm>({
    required: ['topologyKey'],
    formats: { topologyKey: is.qualifiedName },
  }),
  TopologySpreadConstraint: define<core.TopologySpreadConstraint>({
    required: ['maxSkew', 'topologyKey', 'whenUnsatisfiable'],
    formats: { maxSkew: is.atLeast(1) },
  }),
  Volume: define<core.Volume>({
    required: ['name'],
    formats: { name: is.dnsLabel },
    check: (volume) =>
      atMostOne(
        volume,
        Object.keys(volume).filter((field) => field !== 'name'),
      ),
  }),
  HostPathVolumeSource: define<core.HostPathVolumeSource>({ required: ['path'] }),
  NFSVolumeSource: define<core.NFSVolumeSource>({ required: ['server', 'path'] }),
  CSIVolumeSource: define<core.CSIVolumeSource>({ required: ['driver'] }),
  SecretVolumeSource: define<core.SecretVolumeSource>({ formats: { defaultMode: is.fileMode } }),
  ConfigMapVolumeSource: define<core.ConfigMapVolumeSource>({ formats: { defaultMode: is.fileMode } }),
  ProjectedVolumeSource: define<core.ProjectedVolumeSource>({ formats: { defaultMode: is.fileMode } }),
  KeyToPath: define<core.KeyToPath>({
    required: ['key', 'path'],
    formats: { path: is.relativePath, mode: is.fileMode },
  }),
}
