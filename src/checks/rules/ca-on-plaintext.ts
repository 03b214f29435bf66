import type { Severity } from '../../base/finding.ts'
import { inForce, readContainerSettings, type Setting } from '../readers/settings.ts'
import { defineRule, faultAt, type CheckedStack, type Fault } from '../rule.ts'

export const caOnPlaintext = defineRule({
  id: 'ca-on-plaintext',
  severity: 'error',
  needs: 'a render',
  docs: {
    finds:
      'A container is given a CA for an endpoint that it calls in plaintext, such as `VAULT_CACERT` with an `http://` address in `VAULT_ADDR`.',
    fix: 'Use `https://`, or remove the CA.',
    more: [
      "Names that share a stem give a warning. A listed pair gives an error, also for an address with no scheme. NVIDIA Pylon's pair is built in, and you can add more:",
      '',
      '```yaml',
      '# .helmfile-gate.yaml',
      'ca-pairs:',
      '  - ca: [--broker-ca, TRUST_FILE]',
      '    address: [--broker, BROKER_URL] # a flag wins, then the first variable that is set',
      '```',
    ],
  },
  check,
})

/** NVIDIA's Pylon worker, which stops at start on this mix. */
const BUILT_IN_PAIRS = [
  {
    ca: ['--grpc-tls-ca-cert-path', 'STARGATE_GRPC_TLS_CA_CERT_PATH'],
    address: ['--stargate-address', 'LLM_REQUEST_ROUTER_ADDRESS', 'STARGATE_ADDRESS'],
  },
]
const CA = /^(.+?)(?:-tls|-ssl)?(?:-root)?-ca(?:-?(?:certs?|certificate|crt|bundle|pem|file|path))*$/
const ADDRESS = /-(?:url|uri|addr|address|endpoint|host|server)s?$/
/** Trust for the whole process, for its proxy, or for the clients of its own server. */
const NOT_ONE_ENDPOINT = /^(?:tls|ssl|node-extra|requests|curl|aws)$|(?:^|-)(?:proxy|client|server)$/

function* check({ config, pods }: CheckedStack): Generator<Fault> {
  for (const pod of pods) {
    for (const container of pod.containers) {
      const settings = readContainerSettings(pod, container)
      const fault = (severity: Severity, ca: Setting, address: Setting) => {
        const message = `In ${container.label}, ${ca.name} gives a CA, but ${address.name} is a plaintext address. Start the address with https://, or remove the CA.`
        return faultAt(pod, address.field, message, { severity, part: address.value })
      }

      const paired = new Set<Setting>()
      for (const pair of [...config['ca-pairs'], ...BUILT_IN_PAIRS]) {
        const [ca, address] = [winner(settings, pair.ca), winner(settings, pair.address)]
        if (!ca || !address || paired.has(ca)) continue
        paired.add(ca)
        if (ca.value && address.value && /^http:\/\/|^(?!.*:\/\/)/i.test(address.value))
          yield fault('error', ca, address)
      }

      const live = inForce(settings)
      for (const ca of live) {
        const stem = ca.value && !paired.has(ca) && CA.exec(ca.key)?.[1]
        if (!stem || NOT_ONE_ENDPOINT.test(stem)) continue
        const addresses = live.filter(({ key }) => ADDRESS.test(key) && key.replace(ADDRESS, '') === stem)
        if (addresses[0] && addresses.every(({ value }) => /^http:\/\/(?!.*https:)/i.test(value ?? '')))
          yield fault('warning', ca, addresses[0])
      }
    }
  }
}

/** Go programs take `-flag` and `--flag` alike. An empty variable counts as unset. */
function winner(settings: Setting[], names: string[]): Setting | undefined {
  const bare = (name: string) => name.replace(/^--/, '-')
  const set = names.flatMap((name) => settings.filter((setting) => bare(setting.name) === bare(name)))
  return set.find(({ isFlag }) => isFlag) ?? set.find(({ value }) => value !== '')
}
