// A private copy of helm's repositories and logins, for helmfile and its hooks to read and add to.
import { rmSync, symlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { distinctBy } from '../base/data.ts'
import type { Env } from '../base/process.ts'
import {
  readRegistryConfig,
  registryLogins,
  userRepositories,
  writeRegistryConfig,
  writeRepositories,
} from './helm-config.ts'
import type { Repository } from './pin.ts'
import type { ChartStore } from './store.ts'

/** Writes the repositories and logins into `home`, and gives the variables that make helm read them there. */
export function writeHelmHome(home: string, repositories: Repository[], env: Env): Env {
  const variables = { HELM_REPOSITORY_CONFIG: join(home, 'repositories.yaml'), HELM_REPOSITORY_CACHE: home }
  const classic = repositories.filter(({ url }) => url && !url.startsWith('oci://'))
  writeRepositories(variables.HELM_REPOSITORY_CONFIG, classic)

  const logins = registryLogins(repositories)
  if (Object.keys(logins).length === 0) return variables
  const file = join(home, 'registry.json')
  writeRegistryConfig(file, readRegistryConfig(env), logins)
  return { ...variables, HELM_REGISTRY_CONFIG: file }
}

/** The repositories as helm has them now: a hook may have added one, or given one a new address or login. */
export function withAddedRepositories(
  { env, options }: { env: Env; options: { workingDirectory: string } },
  known: Repository[],
): Repository[] {
  const listed = new Map(
    userRepositories(env, options.workingDirectory).map((repository) => [repository.name, repository]),
  )
  const updated = known.map((repository) =>
    repository.url.startsWith('oci://') ? repository : { ...repository, ...listed.get(repository.name) },
  )
  return distinctBy([...updated, ...listed.values()], ({ name }) => name)
}

/**
 * Puts the repositories' indexes into `home`, for hooks that call helm themselves. Each is tried once, and
 * one that does not answer is left off the list, since helm fails on a listed repository without an index.
 */
export async function fillHelmHome(
  { env }: { env: Env },
  home: string,
  repositories: Repository[],
  store: Pick<ChartStore, 'findIndexFile'>,
): Promise<void> {
  // As in helmfile, the first repository of a name wins.
  const firsts = repositories.filter(
    (repository) =>
      repositories.find(({ name }) => name === repository.name) === repository ||
      repository.url.startsWith('oci://'),
  )
  const usable = await Promise.all(
    firsts.map(async (repository) => {
      try {
        if (repository.url.startsWith('oci://')) return [repository]
        const indexFile = await store.findIndexFile(repository)
        const link = join(home, basename(`${repository.name}-index.yaml`))
        rmSync(link, { force: true })
        symlinkSync(indexFile, link)
        return [repository]
      } catch {
        return []
      }
    }),
  )
  writeHelmHome(home, usable.flat(), env)
}
