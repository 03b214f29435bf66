import { join } from 'node:path'
import { Secrets } from '../../src/base/secrets/secrets.ts'
import { configSchema } from '../../src/settings/config-schema.ts'
import { SopsDecryptor } from '../../src/helmfile/sops/decryptor.ts'
import { bin, folder, HELMS } from './bed.js'

/** A Context for calling one step of a run directly. What it logs collects in `log.lines`. */
export function contextFor({ root = folder(), helm = HELMS[0], config = {}, options = {}, signal } = {}) {
  const lines = []
  const scratch = folder()
  return {
    options: {
      workingDirectory: root,
      mode: 'render',
      apiVersions: [],
      controlPlane: 'system',
      helmfileFlags: { load: [], render: [], apply: [] },
      ...options,
    },
    config: { ...configSchema.parse(config), file: join(root, '.helmfile-gate.yaml') },
    tools: { helm, paths: [], env: {}, install: async (name) => ({ path: bin(name) }) },
    root,
    scratch,
    env: { PATH: process.env.PATH, HOME: scratch },
    secrets: new Secrets(),
    decryptor: new SopsDecryptor(),
    log: { lines, info: (text) => lines.push(text), section: (title) => lines.push(title), mask() {} },
    signal: signal ?? new AbortController().signal,
  }
}
