// A private copy of helm's repositories and logins, for helmfile and its hooks to read and add to.
import { rmSync, symlinkSync } from 'node:fs'
import { basename, join } from 'node:path'
import { distinctBy } from '../base/data.ts'
import type { Env } from '../base/process.ts'
import {
  findRegistryConfig,
  readRegistryConfig,
  registryLogins,
  userRepositories,
  writeRegistryConfig,
  writeRepositories,
} from './helm-config.ts'
import type { Repository } from './pin.ts'
import type { ChartStore } from './store.ts'

export class HelmHome {
  /** The variables that make helm read this home. */
  readonly env: Record<`HELM_${'REPOSITORY_CONFIG' | 'REPOSITORY_CACHE' | 'REGISTRY_CONFIG'}`, string>
  /** Those that the state files declare, and those that the user added to helm before. One for each name. */
  repositories: Repository[]
  readonly #users: Repository[]
  readonly #tried = new Set<Repository>()

  constructor(folder: string, env: Env, cwd?: string) {
    this.env = {
      HELM_REPOSITORY_CONFIG: join(folder, 'repositories.yaml'),
      HELM_REPOSITORY_CACHE: folder,
      HELM_REGISTRY_CONFIG: join(folder, 'registry.json'),
    }
    this.repositories = this.#users = userRepositories(env, cwd)
    writeRepositories(this.env.HELM_REPOSITORY_CONFIG, this.#users)
    // It stays the user's own file, which a hook may write to, until a state file has a login to add.
    symlinkSync(findRegistryConfig(env), this.env.HELM_REGISTRY_CONFIG)
  }

  /** `declared` are those of all the state files so far. As in helmfile, the first of a name wins. */
  declare(declared: Repository[]): void {
    const known = new Set(this.repositories)
    this.repositories = distinctBy([...declared, ...this.#users], ({ name }) => name)
    const added = this.repositories.filter((repository) => !known.has(repository))
    if (added.length === 0) return
    const listed = [...added.filter(isClassic), ...userRepositories(this.env)]
    writeRepositories(
      this.env.HELM_REPOSITORY_CONFIG,
      distinctBy(listed, ({ name }) => name),
    )

    const logins = registryLogins(added)
    if (Object.keys(logins).length === 0) return
    const config = readRegistryConfig(this.env)
    rmSync(this.env.HELM_REGISTRY_CONFIG)
    writeRegistryConfig(this.env.HELM_REGISTRY_CONFIG, config, logins)
  }

  /**
   * Adds the repositories' indexes, for hooks that call helm themselves. Each is tried once, and one that does
   * not answer is left off the list, since helm fails on a listed repository without an index.
   */
  async fill(store: Pick<ChartStore, 'findIndexFile'>): Promise<void> {
    const due = this.repositories.filter(
      (repository) => isClassic(repository) && !this.#tried.has(repository),
    )
    const silent: string[] = []
    await Promise.all(
      due.map(async (repository) => {
        this.#tried.add(repository)
        const link = join(this.env.HELM_REPOSITORY_CACHE, basename(`${repository.name}-index.yaml`))
        const indexFile = await store.findIndexFile(repository).catch(() => undefined)
        if (!indexFile) return void silent.push(repository.name)
        rmSync(link, { force: true })
        symlinkSync(indexFile, link)
      }),
    )
    if (silent.length === 0) return
    const usable = userRepositories(this.env).filter(({ name }) => !silent.includes(name))
    writeRepositories(this.env.HELM_REPOSITORY_CONFIG, usable)
  }
}

function isClassic({ url }: Repository): boolean {
  return url !== '' && !url.startsWith('oci://')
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
