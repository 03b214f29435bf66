// The real sops, with an age key that is made for the test.
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { stringify } from 'yaml'
import { bin, folder } from './bed.js'

/** `env` holds the key, for a run that is to have it. */
export function newKey() {
  const text = execFileSync(bin('age-keygen'), { encoding: 'utf8', stdio: 'pipe' })
  const env = { SOPS_AGE_KEY: /^AGE-SECRET-KEY-\w+/m.exec(text)[0] }
  const sops = (...args) =>
    execFileSync(bin('sops'), args, { encoding: 'utf8', env: { ...env, HOME: folder() } })
  return {
    env,
    encrypt: (values, name = 'secrets.yaml', ...flags) => {
      const plain = typeof values === 'string' ? values : stringify(values)
      return sops(
        '--encrypt',
        `--age=${/age1\w+/.exec(text)[0]}`,
        ...flags,
        join(folder({ [name]: plain }), name),
      )
    },
    /** Edits a file in place, which leaves the ciphertext of the other values as it is. */
    set: (file, key, value) => sops('set', file, `["${key}"]`, JSON.stringify(value)),
    unset: (file, key) => sops('unset', file, `["${key}"]`),
  }
}

/** The log, the summary, the outputs, the report and the file of changes. */
export function everythingShown({ log, summary, outputs }) {
  const reports = dirname(outputs.report)
  const files = readdirSync(reports).map((name) => readFileSync(join(reports, name), 'utf8'))
  return [log.replace(/^::add-mask::.*/gm, ''), summary, JSON.stringify(outputs), ...files].join('\n')
}

/** The diffs and paths of a release. */
export function changeOf({ report }, name) {
  const { objects } = report.releases.find((release) => release.name === name).change
  return objects.flatMap(({ diff, paths }) => diff ?? paths ?? []).join('\n')
}
