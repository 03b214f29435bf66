// Logins for registries. Docker and helm keep theirs in files of the same form.
import { homedir } from 'node:os'
import { join } from 'node:path'
import { z } from 'zod'
import { at, fieldsOf, fromBase64, textOf, type Fields } from '../../base/data.ts'
import { readText } from '../../base/files.ts'
import { Unsupported } from '../../base/http.ts'
import { run, type Env } from '../../base/process.ts'
import type { Machine } from '../../tools/tools.ts'

export type Login = { username: string; password: string } | { identityToken: string }

export const DOCKER_HUB = 'https://index.docker.io/v1/'
const HELPER_TIMEOUT_MS = 30_000

const word = z.string().default('')
const dockerConfig = z.object({
  auths: z
    .record(z.string(), z.object({ auth: word, username: word, password: word, identitytoken: word }))
    .nullish(),
  credHelpers: z.record(z.string(), z.string()).nullish(),
  credsStore: word,
})
const helperReply = z.object({ Username: word, Secret: z.string() })

/** As the docker command finds it. Throws when a login is set up and cannot be had. */
export async function findDockerLogin(
  { env, signal }: Pick<Machine, 'env' | 'signal'>,
  registry: string,
): Promise<Login | undefined> {
  const config = readDockerConfig(env)
  const server = registry === 'docker.io' ? DOCKER_HUB : registry
  const select = <T>(entries: Record<string, T> | null | undefined) =>
    Object.entries(entries ?? {}).find(([key]) => readHost(key) === readHost(server))?.[1]

  const helper = select(config.credHelpers) ?? config.credsStore
  if (helper) {
    const program = `docker-credential-${helper}`
    const { code, stdout } = await run(program, ['get'], {
      env,
      signal,
      input: server,
      timeoutMs: HELPER_TIMEOUT_MS,
    })
    if (code === 0) {
      const { Username: username, Secret: password } = parseJson(
        helperReply,
        stdout,
        `the answer of ${program}`,
      )
      if (password) return username === '<token>' ? { identityToken: password } : { username, password }
    } else if (!stdout.includes('credentials not found'))
      throw new Error(
        code === 127 ? `${program} is not on the PATH` : `${program} failed with status ${code}`,
      )
  }

  const entry = select(config.auths)
  if (entry?.identitytoken) return { identityToken: entry.identitytoken }
  if (entry?.auth) return decodeLogin(entry.auth)
  return entry?.username ? { username: entry.username, password: entry.password } : undefined
}

/**
 * The login that helm would send, if it is a password as `helm registry login` stores it, or none at all.
 * Throws Unsupported when only helm can tell, which falls back on Docker's logins.
 */
export function findPlainLogin(helmConfig: Fields, env: Env, registry: string): Login | undefined {
  const { auth, ...others } = fieldsOf(at(helmConfig, 'auths', registry))
  const hasHelper = Boolean(helmConfig.credsStore ?? helmConfig.credHelpers)
  if (auth && Object.keys(others).length === 0 && !hasHelper) return decodeLogin(textOf(auth))
  const { auths, credHelpers, credsStore } = readDockerConfig(env)
  const isKnown =
    JSON.stringify(helmConfig).includes(readHost(registry)) ||
    Object.keys({ ...auths, ...credHelpers }).some((key) => readHost(key) === readHost(registry))
  if (hasHelper || credsStore || isKnown) throw new Unsupported()
  return undefined
}

function decodeLogin(auth: string): Login | undefined {
  const [username, ...rest] = fromBase64(auth).split(':')
  return username ? { username, password: rest.join(':') } : undefined
}

function readDockerConfig(env: Env): z.output<typeof dockerConfig> {
  const folder = env.DOCKER_CONFIG || join(env.HOME || homedir(), '.docker')
  const text = readText(join(folder, 'config.json'))?.trim() || '{}'
  return parseJson(dockerConfig, text, "Docker's config.json")
}

/** The keys of the file may be addresses, and Docker Hub goes by several names. */
function readHost(key: string): string {
  const [host = ''] = key.replace(/^https?:\/\//, '').split('/')
  return host.replace(/^(?:index|registry-1)\.docker\.io$/, 'docker.io')
}

/** The error quotes none of the text, which may hold a password or a token. */
export function parseJson<T>(schema: z.ZodType<T>, text: string, what: string): T {
  try {
    return schema.parse(JSON.parse(text))
  } catch {
    throw new Error(`${what} cannot be read`)
  }
}
