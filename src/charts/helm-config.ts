// helm's own two files: its list of repositories, and its registry logins.
import { writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { z } from 'zod'
import { fieldsOf, isFields, listOf, toBase64, type Fields } from '../base/data.ts'
import { badInput } from '../base/failure.ts'
import { readText } from '../base/files.ts'
import type { Env } from '../base/process.ts'
import { text } from '../base/schema.ts'
import { parseStatePart } from '../base/yaml/parse.ts'
import type { Repository } from './pin.ts'
import { DOCKER_HUB } from './registry/logins.ts'

/** The type Entry of helm's pkg/repo/chartrepo.go. */
const ENTRY = z.object({
  name: text,
  url: text,
  username: text,
  password: text,
  caFile: text,
  certFile: text,
  keyFile: text,
  pass_credentials_all: z.boolean().catch(false),
  insecure_skip_tls_verify: z.boolean().catch(false),
})

const PATH_VARIABLES =
  /^(?:HELM_(?:(?:CONFIG|CACHE|DATA)_HOME|RE(?:POSITORY|GISTRY)_CONFIG|REPOSITORY_CACHE)|DOCKER_CONFIG|SSL_CERT_FILE)$/

/** helm is run in several folders, so a relative path in its variables is made to mean the same in each. */
export function withAbsoluteHelmPaths(env: Env, cwd: string): Env {
  return Object.fromEntries(
    Object.entries(env).map(([name, value]) => [
      name,
      value && PATH_VARIABLES.test(name) ? resolve(cwd, value) : value,
    ]),
  )
}

function findConfigFolder(env: Env): string {
  const folder = process.platform === 'darwin' ? 'Library/Preferences' : '.config'
  return env.HELM_CONFIG_HOME || join(env.XDG_CONFIG_HOME || join(env.HOME ?? homedir(), folder), 'helm')
}

/** It is empty when it does not exist. */
function readConfigFile(file: string): Fields {
  const { data, unreadable } = parseStatePart(readText(file) ?? '')
  if (!data) throw badInput(`helm's file ${file} cannot be read: ${unreadable}.`)
  return data[0] ?? {}
}

/** What was added with `helm repo add` in this environment. */
export function userRepositories(env: Env, cwd = ''): Repository[] {
  const file = env.HELM_REPOSITORY_CONFIG ?? join(findConfigFolder(env), 'repositories.yaml')
  return listOf(readConfigFile(file).repositories)
    .filter(isFields)
    .map((entry) => {
      const { pass_credentials_all, insecure_skip_tls_verify, ...same } = ENTRY.parse(entry)
      const others = Object.entries(entry).filter(([key, value]) => value && !(key in ENTRY.shape))
      return {
        ...same,
        caFile: same.caFile && resolve(cwd, same.caFile),
        certFile: same.certFile && resolve(cwd, same.certFile),
        keyFile: same.keyFile && resolve(cwd, same.keyFile),
        passCredentials: pass_credentials_all,
        insecure: insecure_skip_tls_verify,
        ...(others.length > 0 && { throughHelm: true, otherHelmFields: Object.fromEntries(others) }),
      }
    })
}

export function writeRepositories(file: string, repositories: Repository[]): void {
  const entries = repositories.map((repository) => ({
    ...repository.otherHelmFields,
    ...ENTRY.parse(repository),
    pass_credentials_all: repository.passCredentials,
    insecure_skip_tls_verify: repository.insecure,
  }))
  writeFileSync(file, JSON.stringify({ repositories: entries }))
}

export function findRegistryConfig(env: Env): string {
  return env.HELM_REGISTRY_CONFIG || join(findConfigFolder(env), 'registry/config.json')
}

export function readRegistryConfig(env: Env): Fields {
  return readConfigFile(findRegistryConfig(env))
}

/** The `auths` of a registry config, as `helm registry login` would write them. helmfile needs both halves of a login. */
export function registryLogins(repositories: Repository[]): Record<string, { auth: string }> {
  const logins = repositories.flatMap(({ url, username, password }) => {
    const host = /^oci:\/\/([^/]+)/.exec(url)?.[1]
    if (!host || !username || !password) return []
    const key = /^(?:registry-1\.)?docker\.io$/.test(host) ? DOCKER_HUB : host
    return [[key, { auth: toBase64(`${username}:${password}`) }] as const]
  })
  return Object.fromEntries(logins)
}

export function writeRegistryConfig(file: string, base: Fields, logins: Fields): void {
  writeFileSync(file, JSON.stringify({ ...base, auths: { ...fieldsOf(base.auths), ...logins } }))
}
