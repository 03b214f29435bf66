// The parts of a pod's template that the rules read.
import type { z } from 'zod'
import { fields, ifPresent, isTrue, list, map, metadata, numberOrName, text } from '../../base/lenient.ts'

const named = { name: text, optional: isTrue }
const items = list(map({ key: text }))
const whole = ifPresent(map(named))
const oneKey = ifPresent(map({ ...named, key: text }))
const files = ifPresent(map({ ...named, items }))

const probe = map({
  exec: ifPresent(map({ command: list(text) })),
  httpGet: ifPresent(map({ port: numberOrName, scheme: text, host: text })),
  tcpSocket: ifPresent(map({ port: numberOrName })),
  grpc: ifPresent(fields),
})

const container = map({
  name: text,
  image: text,
  imagePullPolicy: text,
  restartPolicy: text,
  command: list(text),
  args: list(text),
  env: list(
    map({
      name: text,
      value: text,
      valueFrom: ifPresent(map({ secretKeyRef: oneKey, configMapKeyRef: oneKey })),
    }),
  ),
  envFrom: list(map({ prefix: text, secretRef: whole, configMapRef: whole })),
  ports: list(map({ name: text, containerPort: text, protocol: text })),
  volumeMounts: list(
    map({ name: text, mountPath: text, subPath: text, subPathExpr: text, readOnly: isTrue }),
  ),
  startupProbe: ifPresent(probe),
  readinessProbe: ifPresent(probe),
  livenessProbe: ifPresent(probe),
})

const volume = map({
  name: text,
  secret: ifPresent(map({ secretName: text, optional: isTrue, items })),
  configMap: files,
  projected: ifPresent(map({ sources: list(map({ secret: files, configMap: files })) })),
  persistentVolumeClaim: ifPresent(map({ claimName: text })),
  csi: ifPresent(map({ nodePublishSecretRef: whole, volumeAttributes: map({ secretProviderClass: text }) })),
  image: ifPresent(map({ reference: text, pullPolicy: text })),
})

export const podTemplate = map({
  metadata,
  spec: map({
    containers: list(ifPresent(container)),
    initContainers: list(ifPresent(container)),
    volumes: list(volume),
    imagePullSecrets: list(map({ name: text })),
    serviceAccountName: text,
    serviceAccount: text,
    priorityClassName: text,
    runtimeClassName: text,
  }),
})

export type PodSpec = z.output<typeof podTemplate>['spec']
export type ContainerSpec = z.output<typeof container>
export type ProbeSpec = z.output<typeof probe>
