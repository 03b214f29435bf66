// The job's Docker logins, found as the docker command finds them.
import { homedir } from 'node:os'
import { join } from 'node:path'
import { z } from 'zod'
import type { Context } from '../../model/context.ts'
import { fromBase64 } from '../../support/encoding.ts'
import { readText } from '../../support/files.ts'
import { run, type Env } from '../../support/process.ts'

export type Login = { username: string; password: string } | { identityToken: string }

const DOCKER_HUB = 'https://index.docker.io/v1/'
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

/** Throws when a login is set up and cannot be had. No message holds what the file or a helper says. */
export async function findLogin(
  context: Pick<Context, 'env' | 'signal'>,
  registry: string,
): Promise<Login | undefined> {
  const { env, signal } = context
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
  const [username = '', ...rest] = entry?.auth
    ? fromBase64(entry.auth).split(':')
    : [entry?.username, entry?.password]
  return username ? { username, password: rest.join(':') } : undefined
}

/** Without asking a helper. Throws when the file cannot be read. */
export function mayHaveDockerLogin(env: Env, registry: string): boolean {
  const { auths, credHelpers, credsStore } = readDockerConfig(env)
  const hosts = Object.keys({ ...auths, ...credHelpers }).map(readHost)
  return credsStore !== '' || hosts.includes(readHost(registry))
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

function parseJson<T>(schema: z.ZodType<T>, text: string, what: string): T {
  try {
    return schema.parse(JSON.parse(text))
  } catch {
    throw new Error(`${what} cannot be read`)
  }
}
