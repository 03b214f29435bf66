// How a chart is reached and verified, from all the places where a helmfile can say so.
import { resolve } from 'node:path'
import { textOf } from '../base/data.ts'
import { flagValue, has, type Flag } from '../helm/call.ts'
import type { Pin, Repository } from './pin.ts'

/** What a release and the `helmDefaults` of its state file say. */
interface AccessSettings {
  release: (key: string) => unknown
  defaults: (key: string) => unknown
  /** `syncArgs` and `args`, which helmfile puts last on helm's command line. */
  flags: Flag[]
  cwd: string
}

/** go-yaml takes all of these for true when the field is a boolean. */
function isOn(value: unknown): boolean {
  return /^(?:true|yes|y|on)$/i.test(textOf(value))
}

/** By the precedence of appendVerifyFlags, appendChartDownloadFlags and chartOCIFlags in helmfile's state.go. */
export function withAccess(pin: Pin, settings: AccessSettings): Pin {
  const isRemote = pin.kind === 'classic' || pin.kind === 'oci'
  if (!isRemote && pin.kind !== 'local') return pin
  const { release, defaults, cwd } = settings
  const path = (text: string | undefined) => (text ? resolve(cwd, text) : undefined)
  const file = (flag: string) => path(flagValue(settings, flag))

  // helmfile looks the repository up by the name in the chart's reference, and not by its address.
  const named = isRemote && pin.chart.startsWith(`${pin.repository.name}/`) ? pin.repository : undefined
  const template = textOf(release('verifyTemplate'))
  const mustVerify =
    has(settings, '--verify') ||
    (pin.kind === 'oci' && named?.verify) ||
    isOn(template || (release('verify') ?? (named?.verify || defaults('verify'))))
  const keyring =
    file('--keyring') ?? path(textOf(release('keyring')) || named?.keyring || textOf(defaults('keyring')))
  const verify = mustVerify ? (keyring ?? '') : undefined
  if (!isRemote) return { ...pin, verify }

  const asks = (key: string, flag: string) => isOn(release(key)) || isOn(defaults(key)) || has(settings, flag)
  const given: Partial<Repository> = {
    plainHttp: asks('plainHttp', '--plain-http'),
    insecure: asks('insecureSkipTLSVerify', '--insecure-skip-tls-verify'),
    passCredentials: has(settings, '--pass-credentials'),
    username: flagValue(settings, '--username'),
    password: flagValue(settings, '--password'),
    caFile: file('--ca-file'),
    certFile: file('--cert-file'),
    keyFile: file('--key-file'),
    registryConfig: file('--registry-config'),
  }
  const overrides = Object.fromEntries(Object.entries(given).filter(([, value]) => value))
  const flags = [
    // Only helmfile can fill in that template, so the signature is fetched for helm to verify if it is told to.
    ...(pin.kind === 'classic' && template.includes('{{') ? ['--prov'] : []),
    ...(!pin.version && (isOn(release('devel') ?? defaults('devel')) || has(settings, '--devel'))
      ? ['--devel']
      : []),
  ]
  return {
    ...pin,
    verify,
    ...(flags.length > 0 && { flags }),
    repository: { ...pin.repository, ...overrides },
  }
}
