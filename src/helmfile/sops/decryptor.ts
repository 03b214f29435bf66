// Decrypts the files under `secrets:`, with the user's helm-secrets where they have it and else with sops.
import { readFileSync } from 'node:fs'
import { delimiter, dirname } from 'node:path'
import { COMMANDS } from '../../base/commands.ts'
import { at, isFields, leaves, remember, sha256, showPath, toJson, type Fields } from '../../base/data.ts'
import { run, type Exit } from '../../base/process.ts'
import { parseAll } from '../../base/yaml/parse.ts'
import { harvestSecretFile } from '../../helm/harvest-secrets.ts'
import { helm } from '../../helm/helm.ts'
import type { Context, Decryptor, SecretFile } from '../../settings/context.ts'
import { isOnPath } from '../../tools/system.ts'
import { parseEncrypted, Placeholders, type EncryptedFile } from './encrypted-file.ts'
import { findOwnPlugin } from './plugin.ts'

/** helm-secrets does not pass on sops' exit code for this, 128. */
const NO_KEY = 'Failed to get the data key'
const LIMIT_MS = 5 * 60_000
const MAX_CAUSE = 600

export class SopsDecryptor implements Decryptor {
  readonly files = new Map<string, SecretFile>()
  /** helmfile asks again each time that it starts, and a key service charges for each answer. */
  readonly #answers = new Map<string, Promise<SecretFile>>()
  readonly #placeholders = new Placeholders()

  async decrypt(context: Context, path: string): Promise<SecretFile> {
    const content = readFileSync(path, 'utf8')
    const file = await remember(this.#answers, path + sha256(content), () =>
      this.#read(context, path, content),
    )
    this.files.set(path, file)
    return file
  }

  async #read(context: Context, path: string, content: string): Promise<SecretFile> {
    const encrypted = parseEncrypted(path, content)
    const exit = await this.#run(context, path, encrypted)
    if (exit.code === 0) {
      const file = describeFile(path, exit.stdout, encrypted, false)
      harvestSecretFile(context.secrets, file)
      return file
    }

    const refuse = (cause: string) => new Error(`Cannot decrypt the file "${path}": ${cause}`)
    if (encrypted?.plainPath)
      throw refuse(`${showPath(encrypted.plainPath)} is not encrypted. Add it with sops, not with an editor.`)
    const { command } = context.options
    const lacksKey = encrypted && exit.stderr.includes(NO_KEY)
    // The one place where placeholders are made for a render, and never in a command that deploys or plans one.
    if (lacksKey && (COMMANDS[command].cluster === 'none' || ['rollback', 'history'].includes(command))) {
      const filled = encrypted.documents.map((document) => toJson(this.#placeholders.fill(document)))
      return describeFile(path, filled.join('\n---\n'), encrypted, true)
    }
    const advice = lacksKey
      ? `${command} needs the real values, and sops has no key for them. Give it one, such as SOPS_AGE_KEY in secret-env, or SOPS_AGE_KEY_FILE in your shell. sops says: `
      : ''
    throw refuse(advice + readCause(exit))
  }

  async #run(context: Context, path: string, encrypted?: EncryptedFile): Promise<Exit> {
    const { env, options, tools, signal } = context
    const cwd = options.workingDirectory
    const plugin = findOwnPlugin(env)
    if (plugin) {
      const args = ['secrets', /^[0-3]\./.test(plugin.version ?? '') ? 'view' : 'decrypt', path]
      const exit = await helm(context, args, { cwd })
      if (exit.code === 0 || !encrypted || isOnPath('sops', env)) return exit
      const PATH = [dirname((await tools.install('sops')).path), env.PATH].join(delimiter)
      return helm({ ...context, env: { ...env, PATH } }, args, { cwd })
    }
    if (!encrypted) {
      const stderr =
        'sops did not encrypt it. If it holds secrets, encrypt it with "sops --encrypt --in-place", and if not, list it under values. If another plugin reads it, add that to helm-plugins.'
      return { code: 1, stdout: '', stderr }
    }
    const args = ['--decrypt', `--input-type=${encrypted.format}`, `--output-type=${encrypted.format}`, path]
    return run((await tools.install('sops')).path, args, { cwd, env, signal, timeoutMs: LIMIT_MS })
  }
}

function describeFile(
  path: string,
  text: string,
  encrypted: EncryptedFile | undefined,
  hasPlaceholders: boolean,
): SecretFile {
  const documents = hasPlaceholders && encrypted?.format === 'binary' ? undefined : parseDocuments(text)
  // sops can be told to leave some values as they are.
  const values = (documents ?? []).flatMap((fields, document) =>
    [...leaves(fields)]
      .filter(
        ([where, value]) =>
          typeof value !== 'object' && at(encrypted?.documents, document, ...where) !== value,
      )
      .map(([where, value]) => ({ document, path: where, value })),
  )
  return { path, text, documents, encrypted: values, hasPlaceholders }
}

function parseDocuments(text: string): Fields[] | undefined {
  try {
    const documents = parseAll(text)
    return documents.every(isFields) ? documents : undefined
  } catch {
    return undefined
  }
}

/** On one line. The checksums of a MAC mismatch are those of the secrets, and would let guesses be tried. */
function readCause({ code, stderr }: Exit): string {
  if (stderr.includes('MAC mismatch'))
    return 'it was changed without sops, so its checksum is wrong. Restore it, and make the change with sops.'
  const [said = ''] = stderr.slice(0, 10 * MAX_CAUSE).split('Recovery failed because')
  const cause = said
    .replace(/^[ -]*\| /gm, '')
    .replace(/\s+/g, ' ')
    .trim()
  return cause.slice(0, MAX_CAUSE) || `exit code ${code}`
}
