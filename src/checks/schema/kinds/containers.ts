// A container, with its ports, variables, probes and resources. What probe-port, grpc-probe-field and
// empty-required find in one is left to them.
import type * as core from 'kubernetes-types/core/v1.js'
import { parseQuantity } from '../../../kubernetes/quantity.ts'
import * as is from '../formats.ts'
import { refuse, type Around, type FieldError } from '../schema.ts'
import { define, distinct, exactlyOne, hold } from './define.ts'

/** The Kubernetes version from which a variable's name may hold any printable character but "=". */
const RELAXED_VARIABLE_NAMES = 32
const POD_FIELDS =
  /^(?:metadata\.(?:name|namespace|uid|labels|annotations|(?:labels|annotations)\['.*'\])|spec\.(?:nodeName|host|serviceAccountName)|status\.(?:host|pod)IPs?)$/
const OWN_RESOURCES = ['cpu', 'memory', 'ephemeral-storage']
export const userId = is.between(0, 2 ** 31 - 1)
const seconds = is.atLeast(0)
/** A port that is given by name is probe-port's to judge. */
const probedPort: is.Format<number | string> = (port) =>
  typeof port === 'number' ? is.port(port) : undefined

function* checkContainer(container: core.Container): Generator<FieldError> {
  yield* distinct(container.ports, 'ports', 'name')
  for (const [index, { mountPropagation }] of (container.volumeMounts ?? []).entries())
    if (mountPropagation === 'Bidirectional' && !container.securityContext?.privileged)
      yield refuse(
        ['volumeMounts', index, 'mountPropagation'],
        'can be Bidirectional only in a privileged container.',
      )
  if (container.readinessProbe?.terminationGracePeriodSeconds !== undefined)
    yield refuse(
      ['readinessProbe', 'terminationGracePeriodSeconds'],
      'is not for a readinessProbe. Remove it.',
    )
  for (const probe of ['livenessProbe', 'startupProbe'] as const)
    if ((container[probe]?.successThreshold ?? 1) > 1)
      yield refuse([probe, 'successThreshold'], 'must be 1. Only a readinessProbe may have more.')
}

function* checkVariable(
  { name = '', value, valueFrom }: Partial<core.EnvVar>,
  { minor }: Around,
): Generator<FieldError> {
  if (!/^[ -<>-~]*$/.test(name)) yield refuse('name', 'may hold only printable ASCII characters, and no "=".')
  else if (minor && minor < RELAXED_VARIABLE_NAMES && /^\d|[^\w.-]/.test(name))
    yield refuse(
      'name',
      `may hold only letters, digits, "_", "-" and ".", and not start with a digit, in Kubernetes 1.${minor}.`,
    )
  if (value && valueFrom) yield refuse('valueFrom', 'cannot be set beside value. Remove one of them.')
}

function* checkResources({ limits = {}, requests = {} }: core.ResourceRequirements): Generator<FieldError> {
  for (const [side, amounts] of Object.entries({ limits, requests }))
    for (const [name, amount] of Object.entries(amounts)) {
      if (!name.includes('/') && !name.startsWith('hugepages-')) yield* hold([side, name], name, resourceName)
      if (isExtended(name)) yield* hold([side, name], name, is.qualifiedName)
      const thousandths = countThousandths(amount) ?? 0
      if (thousandths < 0) yield refuse([side, name], 'must not be negative.')
      else if (isExtended(name) && thousandths % 1000 > 0)
        yield refuse([side, name], 'must be a whole number.')
    }
  for (const [name, amount] of Object.entries(requests)) {
    const [request, limit] = [amount, limits[name] ?? ''].map(countThousandths)
    const isExclusive = name.startsWith('hugepages-') || isExtended(name)
    if (request === undefined) continue
    if (isExclusive && request !== limit)
      yield refuse(['requests', name], 'needs a limit of the same amount. Set one.')
    else if (limit === 0 && request > 0)
      yield refuse(
        ['limits', name],
        'is null or 0, which the server takes for a limit below the request. Leave it out.',
      )
    else if (limit !== undefined && request > limit)
      yield refuse(
        ['requests', name],
        "is above its limit, which may be the chart's default. Raise the limit, or lower the request.",
      )
  }
}

/** A device, such as nvidia.com/gpu. */
const isExtended = (name: string) => name.includes('/') && !name.includes('kubernetes.io/')

const resourceName: is.Format = (name) =>
  is
    .choice(...OWN_RESOURCES)(name)
    ?.replace('must be', 'is not a resource. Without a domain, a resource is')

/** The server rounds up to a thousandth. Twelve digits leave out the error of floating point. */
function countThousandths(quantity: string | number): number | undefined {
  const amount = parseQuantity(quantity)
  return Number.isNaN(amount) ? undefined : Math.ceil(Number((amount * 1000).toPrecision(12)))
}

/** The server checks this name as a prefix, which may end in a hyphen. */
const source = define<core.SecretEnvSource>({
  formats: { name: (name) => is.dnsName(name.replace(/(?<=.)-$/, 'a')) },
})

export const CONTAINER_CHECKS = {
  Quantity: define<string | number>({
    *check(quantity) {
      if (Number.isNaN(parseQuantity(quantity)))
        yield refuse(
          [],
          'is not a quantity. Write a number and a unit with no space, as in 500m, 512Mi or 2Gi.',
        )
    },
  }),
  Container: define<core.Container>({
    required: ['name'],
    formats: { name: is.dnsLabel },
    check: checkContainer,
  }),
  ContainerPort: define<core.ContainerPort>({
    required: ['containerPort'],
    formats: { containerPort: is.port, hostPort: is.optionalPort, name: is.portName },
  }),
  EnvVar: define<core.EnvVar>({ required: ['name'], check: checkVariable }),
  EnvVarSource: define<core.EnvVarSource>({
    check: (source) =>
      exactlyOne(source, ['fieldRef', 'resourceFieldRef', 'configMapKeyRef', 'secretKeyRef', 'fileKeyRef']),
  }),
  EnvFromSource: define<core.EnvFromSource>({
    check: (source) => exactlyOne(source, ['configMapRef', 'secretRef']),
  }),
  SecretKeySelector: define<core.SecretKeySelector>({ formats: { name: is.dnsName, key: is.dataKey } }),
  ConfigMapKeySelector: define<core.ConfigMapKeySelector>({ formats: { name: is.dnsName, key: is.dataKey } }),
  ConfigMapEnvSource: source,
  SecretEnvSource: source,
  ObjectFieldSelector: define<core.ObjectFieldSelector>({
    required: ['fieldPath'],
    formats: {
      fieldPath: (path) =>
        POD_FIELDS.test(path)
          ? undefined
          : 'is not a field that a pod can read, as metadata.name, spec.nodeName and status.podIP are.',
    },
  }),
  ResourceRequirements: define<core.ResourceRequirements>({ check: checkResources }),
  Probe: define<core.Probe>({
    formats: {
      initialDelaySeconds: seconds,
      timeoutSeconds: seconds,
      periodSeconds: seconds,
      successThreshold: is.atLeast(0),
      failureThreshold: is.atLeast(0),
    },
  }),
  ExecAction: define<core.ExecAction>({ required: ['command'] }),
  HTTPGetAction: define<core.HTTPGetAction>({ required: ['port'], formats: { port: probedPort } }),
  TCPSocketAction: define<core.TCPSocketAction>({ required: ['port'], formats: { port: probedPort } }),
  GRPCAction: define<core.GRPCAction>({ formats: { port: is.port } }),
  HTTPHeader: define<core.HTTPHeader>({
    required: ['name'],
    formats: {
      name: (name) => (/^[a-z\d-]+$/i.test(name) ? undefined : 'may hold only letters, digits and "-".'),
    },
  }),
  LifecycleHandler: define<core.LifecycleHandler>({
    check: (handler) => exactlyOne(handler, ['exec', 'httpGet', 'tcpSocket', 'sleep']),
  }),
  VolumeMount: define<core.VolumeMount>({
    required: ['name', 'mountPath'],
    formats: { subPath: is.relativePath },
  }),
  SecurityContext: define<core.SecurityContext>({
    formats: { runAsUser: userId, runAsGroup: userId },
    *check({ privileged, allowPrivilegeEscalation }) {
      if (privileged && allowPrivilegeEscalation === false)
        yield refuse(
          'privileged',
          'cannot be true while allowPrivilegeEscalation is false. Set both to the same.',
        )
    },
  }),
  SeccompProfile: define<core.SeccompProfile>({
    required: ['type'],
    *check({ type, localhostProfile }) {
      if ((type === 'Localhost') !== (localhostProfile !== undefined))
        yield refuse('localhostProfile', 'must be set with the type Localhost, and with no other.')
    },
  }),
}
