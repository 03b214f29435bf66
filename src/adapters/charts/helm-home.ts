// helm's own lists of repositories and logins: the user's, and the private ones that helmfile's hooks see.
import { rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, join } from 'node:path'
import type { Context } from '../../model/context.ts'
import { fieldsOf, listOf, textOf } from '../../support/data.ts'
import { readText } from '../../support/files.ts'
import type { Env } from '../../support/process.ts'
import { parseFields } from '../../yaml/parse.ts'
import { registryLogins } from './oci.ts'
import type { Repository } from './pin.ts'
import type { ChartStore } from './store.ts'

function configHome(env: Env): string {
  const folder = process.platform === 'darwin' ? 'Library/Preferences' : '.config'
  const fallback = join(env.HOME ?? homedir(), folder)
  return env.HELM_CONFIG_HOME || join(env.XDG_CONFIG_HOME || fallback, 'helm')
}

/** What the user added with `helm repo add` before this step. */
export function userRepositories(env: Env): Repository[] {
  const text = readText(env.HELM_REPOSITORY_CONFIG ?? join(configHome(env), 'repositories.yaml')) ?? ''
  return listOf(parseFields(text).repositories)
    .map(fieldsOf)
    .map((entry) => ({
      name: textOf(entry.name),
      url: textOf(entry.url),
      username: textOf(entry.username),
      password: textOf(entry.password),
      caFile: textOf(entry.caFile),
      certFile: textOf(entry.certFile),
      keyFile: textOf(entry.keyFile),
      passCredentials: entry.pass_credentials_all === true,
      insecure: entry.insecure_skip_tls_verify === true,
    }))
}

/** Writes the repositories and logins into `home`, and gives the variables that make helm read them there. */
export function writeHelmHome(home: string, repositories: Repository[], env: Env): Env {
  const entries = repositories
    .filter(({ url }) => !url.startsWith('oci://'))
    .map((repository) => ({
      name: repository.name,
      url: repository.url,
      username: repository.username,
      password: repository.password,
      caFile: repository.caFile,
      certFile: repository.certFile,
      keyFile: repository.keyFile,
      pass_credentials_all: repository.passCredentials,
      insecure_skip_tls_verify: repository.insecure,
    }))
  const variables: Env = {
    HELM_REPOSITORY_CONFIG: join(home, 'repositories.yaml'),
    HELM_REPOSITORY_CACHE: home,
  }
  writeFileSync(join(home, 'repositories.yaml'), JSON.stringify({ repositories: entries }))

  const logins = registryLogins(repositories)
  if (Object.keys(logins).length === 0) return variables
  const own = parseFields(
    readText(env.HELM_REGISTRY_CONFIG ?? join(configHome(env), 'registry/config.json')) ?? '',
  )
  const file = join(home, 'registry.json')
  writeFileSync(file, JSON.stringify({ ...own, auths: { ...fieldsOf(own.auths), ...logins } }))
  return { ...variables, HELM_REGISTRY_CONFIG: file }
}

/**
 * Puts the repositories' indexes into `home`, for hooks that call helm themselves. Each is tried once, and
 * one that does not answer is left off the list, since helm fails on a listed repository without an index.
 */
export async function fillHelmHome(
  context: Context,
  home: string,
  repositories: Repository[],
  store: ChartStore,
): Promise<void> {
  const impatient = {
    ...context,
    config: { ...context.config, retries: { attempts: 1, delay: 0, timeout: 30 } },
  }
  // As in helmfile, the first repository of a name wins.
  const firsts = repositories.filter(
    (one) => repositories.find(({ name }) => name === one.name) === one || one.url.startsWith('oci://'),
  )
  const usable = await Promise.all(
    firsts.map(async (repository) => {
      try {
        if (repository.url.startsWith('oci://')) return [repository]
        const { indexFile } = await store.openAside(repository, impatient)
        const link = join(home, basename(`${repository.name}-index.yaml`))
        rmSync(link, { force: true })
        symlinkSync(indexFile, link)
        return [repository]
      } catch {
        return []
      }
    }),
  )
  writeHelmHome(home, usable.flat(), context.env)
}
