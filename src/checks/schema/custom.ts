// The CRDs that will be in force when a custom resource is applied, and their schemas.
import { z } from 'zod'
import { at, groupBy, isFields, listOf, remember, textOf } from '../../base/data.ts'
import { groupOf, isCrd, kindDefinedBy, kindOf, parseBody, type Manifest } from '../../base/manifest.ts'
import type { CheckedStack } from '../rule.ts'
import type { KindSchema } from './schema.ts'

const SPEC = z.object({
  scope: z.string(),
  names: z.object({ plural: z.string() }),
  versions: z.array(
    z.object({
      name: z.string(),
      served: z.boolean().nullish(),
      storage: z.boolean().nullish(),
      deprecated: z.boolean().nullish(),
      schema: z.object({ openAPIV3Schema: z.unknown() }).nullish(),
    }),
  ),
})
type Spec = z.infer<typeof SPEC>

/** Keyed by the CRD's text, which several environments mostly share, since parsing one can take long. */
const parsed = new Map<string, Spec | undefined>()

/**
 * Finds the CRDs of an object's kind. helm upgrades one that is a template, and leaves one of crds/ as the
 * cluster has it, unless `upgrade-crds` is on. Where several releases bring one, there is no telling which of them holds.
 */
export function indexCrds({
  objects,
  liveCrds = [],
  upgradesCrds,
}: CheckedStack): (object: Manifest) => Manifest[] {
  const rendered = objects.map(({ object }) => object).filter(isCrd)
  const ranks = [
    rendered.filter(({ fromCrdsFolder }) => !fromCrdsFolder || upgradesCrds),
    liveCrds,
    rendered.filter(({ fromCrdsFolder }) => fromCrdsFolder),
  ].map((crds) => groupBy(crds, kindDefinedBy))
  return (object) => ranks.map((rank) => rank.get(kindOf(object))).find(Boolean) ?? []
}

/** Without the schemas. A CRD that cannot be read has a finding of its own. */
export function readSpec(crd: Manifest): Spec | undefined {
  return SPEC.safeParse(crd.outline.spec).data
}

export function findSchema(crd: Manifest, { apiVersion }: Manifest): KindSchema | undefined {
  const spec = remember(parsed, crd.text, () => {
    const body = parseBody({ ...crd, text: withoutDescriptions(crd.text) }, 'rounded')
    return SPEC.safeParse(('unparsedText' in body ? parseBody(crd, 'rounded') : body).spec).data
  })
  const version = spec?.versions.find(({ name, served }) => served && apiVersion.endsWith(`/${name}`))
  const schema = version?.schema?.openAPIV3Schema
  return isFields(schema) ? { ...schema, namespaced: spec?.scope === 'Namespaced' } : undefined
}

/** Descriptions are most of a CRD's text. A field that is itself named `description` has no text after it. */
function withoutDescriptions(text: string): string {
  let depth = Infinity
  const kept: string[] = []
  for (const line of text.split('\n')) {
    const indent = line.search(/\S/)
    if (depth < Infinity && (indent === -1 || indent > depth)) continue
    const isDescription =
      line.startsWith('description: ', indent) && /^[\w|>"']/.test(line.charAt(indent + 13))
    depth = isDescription ? indent : Infinity
    kept.push(isDescription ? `${line.slice(0, indent)}description: x` : line)
  }
  return kept.join('\n')
}

/** Tells whether a mutating webhook gets to change a custom resource before the server judges it. */
export function indexMutators({
  objects,
  liveWebhooks = [],
}: CheckedStack): (object: Manifest, crd: Manifest) => boolean {
  const rules = [...objects.map(({ object }) => object), ...liveWebhooks]
    .filter(({ kind }) => kind === 'MutatingWebhookConfiguration')
    .flatMap(({ outline }) => listOf(outline.webhooks).flatMap((hook) => listOf(at(hook, 'rules'))))
  const covers = (list: unknown, name: string) =>
    listOf(list).some((item) => ['*', '*/*', name].includes(textOf(item)))
  return (object, crd) =>
    rules.some(
      (rule) =>
        covers(at(rule, 'apiGroups'), groupOf(object)) &&
        covers(at(rule, 'resources'), readSpec(crd)?.names.plural ?? ''),
    )
}
