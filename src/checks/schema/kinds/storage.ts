// ConfigMaps, Secrets, volumes and claims.
import type * as core from 'kubernetes-types/core/v1.js'
import type { StorageClass } from 'kubernetes-types/storage/v1.js'
import { fromBase64 } from '../../../base/data.ts'
import { parseQuantity } from '../../../kubernetes/quantity.ts'
import * as is from '../formats.ts'
import { refuse, type FieldError } from '../schema.ts'
import { define, hold } from './define.ts'

type Data = Record<string, string>

const MAX_DATA_BYTES = 2 ** 20
const DOCKER_CONFIG = '.dockerconfigjson'
/** The fields of a PersistentVolume that are not its source. */
const VOLUME_SETTINGS =
  /^(?:accessModes|capacity|claimRef|mountOptions|nodeAffinity|volumeMode|\w+(?:Policy|ClassName))$/
const KEYS_BY_TYPE = new Map([
  ['kubernetes.io/tls', ['tls.crt', 'tls.key']],
  ['kubernetes.io/dockerconfigjson', [DOCKER_CONFIG]],
  ['kubernetes.io/dockercfg', ['.dockercfg']],
  ['kubernetes.io/ssh-auth', ['ssh-privatekey']],
])

/** `encoded` names the map that holds base64. Where both have a key, it counts once. */
function* checkData(maps: Record<string, Data>, encoded: string): Generator<FieldError> {
  const sizes = new Map<string, number>()
  for (const [field, data] of Object.entries(maps))
    for (const [key, value] of Object.entries(data)) {
      yield* hold([field, key], key, is.dataKey)
      sizes.set(key, field === encoded ? Buffer.from(value, 'base64').length : Buffer.byteLength(value))
    }
  if ([...sizes.values()].reduce((sum, size) => sum + size, 0) > MAX_DATA_BYTES)
    yield refuse('data', 'holds more than 1 MiB. Split it into several objects.')
}

function* checkSecret({ type = '', data = {}, stringData = {} }: core.Secret): Generator<FieldError> {
  yield* checkData({ data, stringData }, 'data')
  for (const key of KEYS_BY_TYPE.get(type) ?? [])
    if (!(key in data) && !(key in stringData))
      yield refuse(['data', key], `is required in a Secret of type ${type}. Add it.`)
  const [plain, encoded] = [stringData[DOCKER_CONFIG], data[DOCKER_CONFIG]]
  const config = plain ?? (encoded !== undefined && is.isBase64(encoded) ? fromBase64(encoded) : '{}')
  if (type === 'kubernetes.io/dockerconfigjson' && !isJson(config))
    yield refuse(
      [plain === undefined ? 'data' : 'stringData', DOCKER_CONFIG],
      'must hold JSON, encoded once under data and not at all under stringData.',
    )
}

function* checkSize(field: FieldError['field'], size: string | number = 0): Generator<FieldError> {
  if (parseQuantity(size) <= 0) yield refuse(field, 'is required, and must be above zero. Set the size.')
}

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === 'object'
  } catch {
    return false
  }
}

export const STORAGE_CHECKS = {
  ConfigMap: define<core.ConfigMap>({
    check: ({ data = {}, binaryData = {} }) => checkData({ data, binaryData }, 'binaryData'),
  }),
  Secret: define<core.Secret>({ check: checkSecret }),
  PersistentVolume: define<core.PersistentVolume>({ required: ['spec'] }),
  PersistentVolumeSpec: define<core.PersistentVolumeSpec>({
    required: ['accessModes'],
    *check(spec) {
      yield* checkSize(['capacity', 'storage'], spec.capacity?.storage)
      if (Object.keys(spec).every((field) => VOLUME_SETTINGS.test(field)))
        yield refuse([], 'needs a source, such as csi, nfs or local. Set one.')
      if (spec.local && !spec.nodeAffinity?.required)
        yield refuse('nodeAffinity', 'is required for a local volume. Name its node.')
    },
  }),
  LocalVolumeSource: define<core.LocalVolumeSource>({ required: ['path'] }),
  'storage.StorageClass': define<StorageClass>({ required: ['provisioner'] }),
  PersistentVolumeClaim: define<core.PersistentVolumeClaim>({ required: ['spec'] }),
  PersistentVolumeClaimSpec: define<core.PersistentVolumeClaimSpec>({
    required: ['accessModes'],
    formats: { storageClassName: is.dnsName },
    check: ({ resources }) => checkSize(['resources', 'requests', 'storage'], resources?.requests?.storage),
  }),
}
