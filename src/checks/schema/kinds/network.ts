// Services, Ingresses and NetworkPolicies.
import { isIPv4, isIPv6 } from 'node:net'
import type * as core from 'kubernetes-types/core/v1.js'
import type * as networking from 'kubernetes-types/networking/v1.js'
import type { Path } from '../../../base/data.ts'
import * as is from '../formats.ts'
import { refuse, type FieldError } from '../schema.ts'
import { checkTaken, define, distinct, exactlyOne } from './define.ts'
import { checkLabels } from './metadata.ts'

/** The server has long taken leading zeros in an address, which Node does not. */
const isAddress = (text: string) => (text.includes(':') ? isIPv6 : isIPv4)(text.replace(/\b0+(?=\d)/g, ''))
const address: is.Format = (text) => (isAddress(text) ? undefined : 'must be an IP address.')

const range: is.Format = (text) => {
  const [, start = '', bits] = /^([^/]+)\/(\d+)$/.exec(text.trim()) ?? []
  const fits = isAddress(start) && Number(bits) <= (start.includes(':') ? 128 : 32)
  return fits ? undefined : 'must be a range of addresses, as in 10.0.0.0/8, or 10.1.2.3/32 for a single one.'
}

function* checkService(spec: core.ServiceSpec): Generator<FieldError> {
  const { ports = [], clusterIP = spec.clusterIPs?.[0] } = spec
  const type = spec.type === '' ? 'ClusterIP' : (spec.type ?? 'ClusterIP')
  const isExposed = type === 'NodePort' || type === 'LoadBalancer'
  // When an upgrade changes the type, the server itself clears the fields of the old one.
  const onlyFor = (field: Path, types: string) =>
    refuse(field, `is only for a Service of type ${types}. Remove it, or change the type.`, {
      isSparedIfKept: true,
    })
  yield* checkLabels(['selector'], spec.selector)
  yield* distinct(ports, 'ports', 'name')
  if (ports.length === 0 && clusterIP !== 'None' && type !== 'ExternalName')
    yield refuse('ports', 'is required, unless clusterIP is None. Add a port.')
  for (const [index, { name, nodePort }] of ports.entries()) {
    if (!name && ports.length > 1)
      yield refuse(['ports', index, 'name'], 'is required, since the Service has several ports. Set it.')
    if (nodePort && type === 'ClusterIP')
      yield onlyFor(['ports', index, 'nodePort'], 'NodePort or LoadBalancer')
    else if (nodePort && isExposed && !is.port(nodePort) && is.between(30000, 32767)(nodePort))
      yield refuse(
        ['ports', index, 'nodePort'],
        'must be between 30000 and 32767, unless the cluster has another range.',
        { atMost: 'warning' },
      )
  }
  if (clusterIP === 'None' && isExposed)
    yield refuse('clusterIP', `cannot be None in a Service of type ${type}. Remove it.`)
  if (clusterIP && type === 'ExternalName')
    yield onlyFor(['clusterIP'], 'ClusterIP, NodePort or LoadBalancer')
  if (isExposed)
    yield* checkTaken(
      ports.map((port, index) => [['ports', index, 'nodePort'], port.nodePort, port.protocol]),
    )
  if (type === 'ExternalName' && !spec.externalName)
    yield refuse('externalName', 'is required for this type. Set it.')
  if (type === 'ClusterIP' && spec.externalTrafficPolicy && !spec.externalIPs?.length)
    yield onlyFor(['externalTrafficPolicy'], 'NodePort or LoadBalancer')
  if (type !== 'ClusterIP' && type !== 'NodePort') return
  if (spec.loadBalancerSourceRanges?.length) yield onlyFor(['loadBalancerSourceRanges'], 'LoadBalancer')
  for (const field of ['loadBalancerClass', 'allocateLoadBalancerNodePorts'])
    if (field in spec) yield onlyFor([field], 'LoadBalancer')
}

export const NETWORK_CHECKS = {
  Service: define<core.Service>({ required: ['spec'] }),
  ServiceSpec: define<core.ServiceSpec>({
    formats: {
      clusterIP: (text) =>
        text === 'None' || isAddress(text) ? undefined : 'must be an IP address, or None.',
      externalIPs: address,
      externalName: (name) => is.dnsName(name.replace(/\.$/, '')),
      loadBalancerSourceRanges: range,
    },
    check: checkService,
  }),
  ServicePort: define<core.ServicePort>({
    required: ['port'],
    formats: {
      name: is.dnsLabel,
      port: is.port,
      nodePort: is.optionalPort,
      targetPort: (port) => (port === 0 ? undefined : is.portOrName(port)),
    },
  }),
  HostAlias: define<core.HostAlias>({ required: ['ip'], formats: { ip: address, hostnames: is.dnsName } }),
  'networking.Ingress': define<networking.Ingress>({
    required: ['spec'],
    *check({ metadata, spec }) {
      const annotated = metadata?.annotations?.['kubernetes.io/ingress.class']
      // An Ingress that exists already may keep both.
      if (annotated !== undefined && spec?.ingressClassName && spec.ingressClassName !== annotated)
        yield refuse(
          ['spec', 'ingressClassName'],
          'differs from the annotation kubernetes.io/ingress.class. Remove the annotation.',
          { atMost: 'warning' },
        )
    },
  }),
  'networking.IngressSpec': define<networking.IngressSpec>({
    notEmpty: ['ingressClassName'],
    formats: { ingressClassName: is.dnsName },
    *check({ rules = [], defaultBackend }) {
      if (rules.length === 0 && !defaultBackend)
        yield refuse('rules', 'is required, unless there is a defaultBackend. Add a host.')
    },
  }),
  'networking.IngressRule': define<networking.IngressRule>({
    formats: {
      host: (name) => (isAddress(name) ? 'must be a host name, and not an address.' : is.host(name)),
    },
  }),
  'networking.IngressTLS': define<networking.IngressTLS>({
    formats: { hosts: is.host, secretName: is.dnsName },
  }),
  'networking.HTTPIngressRuleValue': define<networking.HTTPIngressRuleValue>({ required: ['paths'] }),
  'networking.HTTPIngressPath': define<networking.HTTPIngressPath>({
    required: ['pathType', 'backend'],
    *check({ path = '', pathType }) {
      if (!path.startsWith('/') && (path || /^(?:Exact|Prefix)$/.test(pathType)))
        yield refuse('path', 'must start with "/".')
    },
  }),
  'networking.IngressBackend': define<networking.IngressBackend>({
    check: (backend) => exactlyOne(backend, ['service', 'resource']),
  }),
  'networking.IngressServiceBackend': define<networking.IngressServiceBackend>({
    required: ['name', 'port'],
    formats: { name: is.dnsLabel },
  }),
  'networking.ServiceBackendPort': define<networking.ServiceBackendPort>({
    formats: { name: is.portName, number: is.optionalPort },
    *check({ name, number }) {
      if (!name === !number) yield refuse([], 'needs either a name or a number.')
    },
  }),
  'networking.NetworkPolicyPort': define<networking.NetworkPolicyPort>({
    notEmpty: ['port', 'protocol'],
    formats: { port: is.portOrName },
  }),
  'networking.NetworkPolicyPeer': define<networking.NetworkPolicyPeer>({
    *check({ ipBlock, podSelector, namespaceSelector }) {
      if (!ipBlock === !(podSelector ?? namespaceSelector))
        yield refuse([], 'needs either an ipBlock, or a podSelector or namespaceSelector.')
    },
  }),
  'networking.IPBlock': define<networking.IPBlock>({
    required: ['cidr'],
    formats: { cidr: range, except: range },
  }),
}
