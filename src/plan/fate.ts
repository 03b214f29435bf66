// What will happen to an object. A forecast follows the cluster through the steps of a plan, so that each step
// finds the objects as the earlier ones have left them.
import { nameOf, runsOnce, toManifests, type Manifest } from '../base/manifest.ts'
import { readLifetime, survivesUninstall, survivesUpgrade } from '../helm/policies.ts'
import { readOwner, type Owner } from '../helm/writing.ts'
import { findForbiddenChange } from '../kubernetes/data-holders.ts'
import type { Comparison } from './compare.ts'
import type { Action, Draft, HookRun, ObjectChange, ObjectStates, Step } from './plan.ts'

export type Fate =
  /** It is new to the cluster, or has gone missing. */
  | 'created'
  /** It is written in place, or adopted from its owner. */
  | 'changed'
  | 'unchanged'
  /** helm deletes it and makes a new one of the same name, so what it held is lost. */
  | 'recreated'
  | 'deleted'
  /** The release lets go of it, and its resource policy leaves it in the cluster. */
  | 'kept'
  /** The release lets go of it, and it stays because another release owns it by now. */
  | 'taken-over'

/** An object that is in the cluster. */
interface Present {
  /** Absent when no release of the plan has it. */
  manifest?: Manifest
  owner?: Owner
}

export class Forecast {
  /** What the releases of the plan say is there at the start. A live object knows better. */
  readonly #deployed = new Map<string, Present>()
  /** What the steps so far have written, and nothing for what they have deleted. */
  readonly #written = new Map<string, Present | undefined>()

  constructor(drafts: readonly Draft[]) {
    for (const draft of drafts) {
      const lasting = draft.hooks.filter(({ before }) => before && !readLifetime(before).isTransient)
      for (const { key, before } of [...lasting, ...draft.objects]) {
        if (!before) continue
        // Of two releases that have an object, only one that adopts is known to be its owner.
        const owner = draft.release.settings.takeOwnership ? ownerOf(draft) : this.#deployed.get(key)?.owner
        this.#deployed.set(key, { manifest: before, owner })
      }
    }
  }

  /** Those that the release has deployed and still renders, and that are gone by its turn. A Job may be cleared away. */
  listMissing({ objects }: Draft): Manifest[] {
    return objects.flatMap((object) => {
      const { before, after } = object
      return before && after && !runsOnce(after) && !this.#find(object) ? after : []
    })
  }

  /** Takes one step. */
  run<O extends ObjectStates>(
    draft: Draft<O>,
    action: Action,
    comparison: Comparison,
  ): Pick<Step<O>, 'objects' | 'hooks' | 'crds' | 'reinstall'> {
    if (action === 'none') {
      const objects = draft.objects.map((object) => ({ ...object, fate: 'unchanged' as const }))
      return { objects, hooks: [], crds: [], reinstall: undefined }
    }
    const reinstall = findReinstall(draft)
    const uninstalls = action === 'uninstall' || reinstall !== undefined
    const deploys = action !== 'uninstall' && (reinstall ? 'install' : action)
    const changed = new Set(comparison.objects.flatMap((change) => ('after' in change ? change.after : [])))

    const hooks = this.#runHooks(draft, uninstalls && 'pre-delete', deploys && `pre-${deploys}`)
    const objects = draft.objects.map((object) => this.#write(draft, object, uninstalls, changed))
    hooks.push(...this.#runHooks(draft, uninstalls && 'post-delete', deploys && `post-${deploys}`))
    const { upgradesCrds, crds: upgraded = [] } = draft.options
    const sendsCrds = deploys === 'install' || (deploys && (upgradesCrds === true || upgraded.length > 0))
    const crds = sendsCrds ? (draft.after?.objects.filter(({ fromCrdsFolder }) => fromCrdsFolder) ?? []) : []
    return { objects, hooks, crds, reinstall }
  }

  #write<O extends ObjectStates>(
    draft: Draft,
    object: O,
    uninstalls: boolean,
    changed: ReadonlySet<Manifest>,
  ): ObjectChange<O> {
    const { key, before, after, live } = object
    const [present, self] = [this.#find(object), ownerOf(draft)]
    const isOwn = present?.owner?.name === self.name && present.owner.namespace === self.namespace
    const owner = isOwn ? undefined : present?.owner

    /** Of an object that the release lets go of, for good or until it is installed again. */
    const letGo = (stored: Manifest): Fate => {
      if (owner) return 'taken-over'
      const current = live?.outcome === 'ok' ? live.value : stored.outline
      return (uninstalls ? survivesUninstall(stored) : survivesUpgrade(current)) ? 'kept' : 'deleted'
    }
    const decide = (): Fate => {
      if (!after) return letGo(object.manifest)
      if (!present) return 'created'
      if (before && uninstalls && letGo(before) === 'deleted') return 'recreated'
      return !before || owner || changed.has(after) ? 'changed' : 'unchanged'
    }

    const fate = decide()
    if (after) this.#written.set(key, { manifest: after, owner: self })
    else if (fate === 'deleted') this.#written.set(key, undefined)
    return { ...object, fate, owner }
  }

  /** An uninstall runs the hooks that helm has stored, and the other actions those of the new render. */
  #runHooks({ hooks, release }: Draft, ...events: (string | false)[]): HookRun[] {
    return events.flatMap((event) => {
      if (!event) return []
      const isDue = ({ before, after }: ObjectStates) =>
        event.endsWith('-delete')
          ? before?.hooks.includes(event)
          : !release.settings.skipsHooks && after?.hooks.includes(event)
      return hooks.filter(isDue).map((hook): HookRun => {
        const { key, manifest } = hook
        const present = this.#find(hook)
        const { isRecreated, isTransient } = readLifetime(manifest)
        this.#written.set(key, isTransient ? undefined : { manifest })
        const fate = present && (isRecreated || isTransient ? 'recreated' : 'changed')
        return { ...hook, event, fate: fate ?? 'created', before: present?.manifest ?? readLive(hook) }
      })
    })
  }

  #find({ key, live, isMissing }: ObjectStates): Present | undefined {
    if (this.#written.has(key)) return this.#written.get(key)
    const deployed = this.#deployed.get(key)
    if (live?.outcome === 'ok') return { ...deployed, owner: readOwner(live.value) }
    return isMissing ? undefined : deployed
  }
}

function ownerOf({ release: { name }, options: { namespace } }: Draft): Owner {
  return { name, namespace }
}

function readLive({ live }: ObjectStates): Manifest | undefined {
  return live?.outcome === 'ok' ? toManifests(live.value)[0] : undefined
}

/** With `reinstallIfForbidden`, helmfile acts on the words "Forbidden: updates", which the server has for a StatefulSet. */
function findReinstall({ release, objects }: Draft): string | undefined {
  for (const { before, after, isMissing } of release.settings.reinstalls ? objects : []) {
    const field = before && after && !isMissing && findForbiddenChange(before, after)
    if (field) return `Kubernetes forbids the change to ${field} of ${nameOf(before)}`
  }
  return undefined
}
