// Answers the calls that helmfile makes while it prepares charts, with the archives that were checked.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { extract } from 'tar'
import { remember, sha256 } from '../base/data.ts'
import { isFile, isFolder, readText } from '../base/files.ts'
import type { Exit } from '../base/process.ts'
import type { Chart } from '../base/release.ts'
import { withAddedRepositories } from '../charts/helm-home.ts'
import { buildDependencies } from '../charts/local.ts'
import { parsePin, type Pin, type Repository } from '../charts/pin.ts'
import type { ChartStore } from '../charts/store.ts'
import { has, flagValue, formatCall, showFlag, without, type Call, type Flag } from '../helm/call.ts'
import { describeChart } from '../helm/chart.ts'
import { helm } from '../helm/helm.ts'
import { readValues } from '../helm/values.ts'
import type { Context } from '../settings/context.ts'
import { DONE, refusal } from './relay.ts'
import { helmfileTemp } from './run.ts'

interface ChartSupply {
  store: ChartStore
  readonly repositories: Repository[]
  /** Those that were checked, which know their credentials and keyrings. */
  readonly pins: Pin[]
  /** No chart has a dependency to build, and nothing can give it one. */
  readonly hasNothingToBuild: boolean
  /** Runs the `helm template` from whose output helmfile makes a patched chart. */
  renderInner(call: Call, chart: Chart): Promise<Exit>
}

export class Preparation {
  readonly #context: Context
  readonly #sources: ChartSupply
  /** By the folder that each was unpacked into. */
  readonly #pulled = new Map<string, Chart>()
  /** Folders of the checkout whose dependencies helmfile wants built. */
  readonly #toBuild = new Set<string>()
  readonly #copies = new Map<string, Promise<Chart>>()
  /** What each generated chart was made from, by its folder. */
  readonly #ingredients = new Map<string, Pick<Chart, 'digest' | 'wasConditional'>>()

  constructor(context: Context, sources: ChartSupply) {
    this.#context = context
    this.#sources = sources
  }

  /** For helmfile, which would otherwise ask about each chart of the checkout in turn. */
  get flags(): string[] {
    return this.#sources.hasNothingToBuild ? ['--skip-deps'] : []
  }

  /** Nothing for a call that is not part of preparing a chart. */
  answer(call: Call): Promise<Exit> | undefined {
    if (call.command === 'pull' && has(call, '--untar')) return this.#pull(call)
    if (call.command.startsWith('dependency ')) return this.#buildDependencies(call)
    if (call.command === 'template' && has(call, '--output-dir')) return this.#renderInner(call)
    if (this.#setsUpUnknownRepository(call))
      return helm(this.#context, formatCall(call), { cwd: call.cwd, input: call.input })
    return undefined
  }

  /** helmfile may express a field that we do not know in a flag of this call, so helm must really get it. */
  #setsUpUnknownRepository({ command, operands: [operand = ''] }: Call): boolean {
    const isMeant = ({ name, url }: Repository) =>
      command === 'repo add' ? name === operand : `${url}/`.startsWith(`oci://${operand}/`)
    return (
      ['repo add', 'registry login'].includes(command) &&
      this.#sources.repositories.some((repository) => repository.throughHelm && isMeant(repository))
    )
  }

  #listRepositories(): Repository[] {
    return withAddedRepositories(this.#context, this.#sources.repositories)
  }

  /**
   * The chart that a call names by its path. It is copied before this returns, since a hook may delete it.
   * With `shared`, releases that name one folder get one copy.
   */
  chartAt(path: string, shared: boolean): Promise<Chart> {
    const pulled = this.#pulled.get(path)
    if (pulled) return Promise.resolve(pulled)
    return shared ? remember(this.#copies, path, () => this.#copy(path)) : this.#copy(path)
  }

  isGenerated(path: string): boolean {
    return path.startsWith(`${helmfileTemp(this.#context)}/chartify`)
  }

  async #copy(path: string): Promise<Chart> {
    const repositories = this.#toBuild.has(path) ? this.#listRepositories() : undefined
    const chart = await this.#sources.store.copy(path, repositories)
    if (!this.isGenerated(path))
      return { ...chart, ...(isFolder(chart.path) && !this.#isOurs(path) && { origin: path }) }
    // Its own files are rendered text, in which a random value differs from run to run.
    return { ...chart, generated: true, ...this.#ingredients.get(path) }
  }

  #isOurs(path: string): boolean {
    return path.startsWith(`${this.#context.scratch}/`)
  }

  async #pull(call: Call): Promise<Exit> {
    const { store, pins } = this.#sources
    const repositories = this.#listRepositories()
    const asked = parsePin(call.operands[0] ?? '', flagValue(call, '--version') ?? '', { repositories })
    const isAsked = (pin: Pin) =>
      pin.kind === 'oci' && asked.kind === 'oci'
        ? pin.ref === asked.ref &&
          (asked.digest ? pin.digest === asked.digest : pin.version === asked.version)
        : pin.chart === asked.chart && pin.version === asked.version && isSameAccount(pin, asked)
    const pin = pins.find(isAsked) ?? asked
    if (pin.kind !== 'classic' && pin.kind !== 'oci' && pin.kind !== 'tarball')
      return refusal(`${pin.chart} is no chart that helm can pull`)

    const { flags } = without(call, '--untar', '--untardir', '--destination', '--version')
    const asksForMore = has(call, '--verify') && pin.verify === undefined
    const chart = await (pin.kind === 'oci' && (pin.repository.throughHelm || asksForMore)
      ? store.fetchWithFlags(
          pin,
          flags.map((flag) => showFlag(withAbsolutePath(flag, call.cwd))),
        )
      : store.fetch(pin))
    const parent = resolve(
      call.cwd,
      flagValue(call, '--destination') ?? '',
      flagValue(call, '--untardir') ?? '',
    )
    const folder = join(parent, basename(chart.name))
    this.#unpack(chart, folder)
    // helmfile patches a chart in the very folder that it was pulled into.
    if (!this.isGenerated(folder)) this.#pulled.set(folder, chart)
    return DONE
  }

  /** helmfile itself only looks for the Chart.yaml, but in an apply it may hand the folder to other programs. */
  #unpack({ path, name, version }: Chart, folder: string): void {
    mkdirSync(folder, { recursive: true })
    if (this.#sources.hasNothingToBuild && this.#context.options.command !== 'apply')
      writeFileSync(join(folder, 'Chart.yaml'), JSON.stringify({ apiVersion: 'v2', name, version }))
    else
      extract({
        file: path,
        cwd: folder,
        strip: 1,
        sync: true,
        filter: (_, entry) => 'type' in entry && entry.type === 'File',
      })
  }

  /** helm would write into the checkout, so there it is done later, in a copy. */
  async #buildDependencies(call: Call): Promise<Exit> {
    const path = resolve(call.cwd, call.operands[0] ?? '')
    if (this.#isOurs(path)) await buildDependencies(path, path, this.#listRepositories(), this.#sources.store)
    else this.#toBuild.add(path)
    return DONE
  }

  #renderInner(call: Call): Promise<Exit> {
    const [name = '', operand = ''] = call.operands
    const path = resolve(call.cwd, operand)
    const chart = describeChart(path)
    // helmfile has written the release's patches beside its values by now, under the same kind of name.
    const temp = helmfileTemp(this.#context)
    const prefix = [flagValue(call, '--namespace'), name, 'values-'].filter(Boolean).join('-')
    const patches = readdirSync(temp)
      .filter((file) => file.startsWith(prefix))
      .map((file) => readText(join(temp, file)))
    const ingredients = [chart.digest, readValues(call, this.#context.root).digest, ...patches.sort()]
    const wasConditional = chart.readsCluster || chart.tellsUpgrades
    this.#ingredients.set(path, { digest: sha256(JSON.stringify(ingredients)), wasConditional })
    return this.#sources.renderInner(call, chart)
  }
}

/** A hook may have added the repository again since its pin was checked. */
function isSameAccount(checked: Pin, asked: Pin): boolean {
  if (checked.kind !== 'classic' || asked.kind !== 'classic') return true
  const [old, now] = [checked.repository, asked.repository]
  return old.url === now.url && (!now.password || old.password === now.password)
}

/** The store runs helm in another folder than helmfile does. */
function withAbsolutePath({ name, value }: Flag, cwd: string): Flag {
  return { name, value: value && isFile(resolve(cwd, value)) ? resolve(cwd, value) : value }
}
