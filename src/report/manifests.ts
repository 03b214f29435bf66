// `manifests-dir`: each release's manifests, without what is secret and without what differs from run to run.
import { relative, resolve } from 'node:path'
import { Document, Scalar, visit } from 'yaml'
import { settle } from '../base/async.ts'
import { escapeForYaml, fieldsOf, showPath, type Fields } from '../base/data.ts'
import { badInput } from '../base/failure.ts'
import type { Unchecked } from '../base/finding.ts'
import { parseBody } from '../base/manifest.ts'
import { isDeployed, labelOf, type Release } from '../base/release.ts'
import type { Secrets } from '../base/secrets/secrets.ts'
import { count } from '../base/words.ts'
import { resolveAsHelm } from '../base/yaml/construct.ts'
import type { Clusters } from '../helm/cluster.ts'
import { toReleaseState } from '../helm/release-state.ts'
import type { RenderContext } from '../helm/renderer.ts'
import { findEntryPoint } from '../helmfile/states.ts'
import { maskObject } from '../secrets/fields.ts'
import { conceal } from '../secrets/flow.ts'
import { Trace } from '../secrets/trace.ts'
import { indexChart } from '../secrets/variant.ts'
import type { Context } from '../settings/context.ts'
import { EVERY_ENVIRONMENT } from '../settings/inputs.ts'
import { repeatRenders } from '../stack/repeat-render.ts'
import { traceSecrets } from '../stack/second-render.ts'
import { allReleases, isRendered, type Rendering, type Stack } from '../stack/stack.ts'
import { listTargets } from '../stack/targets.ts'
import { assignPaths, toFileName, updateFolder } from './manifests-folder.ts'

const CAUSES = {
  unproven: 'manifests-dir has no values but names for releases that cannot be rendered with other secrets',
  unsteady: 'manifests-dir may hold random values or times of releases that could not be rendered twice',
  misleading:
    'manifests-dir has 0 or false for a hidden value, or lacks a hidden key, as the comments say in the files of',
  unreadable: 'manifests-dir lacks a document that cannot be read, of',
}

/** Gives what a tool that reads the files cannot check. */
export async function writeManifests(
  context: RenderContext & Pick<Context, 'log'>,
  stack: Stack,
  clusters?: Clusters,
): Promise<Unchecked[]> {
  const { options, root, secrets, log } = context
  const { workingDirectory, manifestsDir = '' } = options
  const folder = resolve(workingDirectory, manifestsDir)
  const all = allReleases(stack)
  const rendered = all.filter(isRendered)
  const around = all.find(({ pin }) => pin?.kind === 'local' && `${folder}/`.startsWith(`${pin.path}/`))
  if (around)
    throw badInput(
      `manifests-dir: it is inside the chart of ${labelOf(around.release)}, so the files would become part of that chart. Choose a folder outside it.`,
    )

  const states = stack.releases.filter(isRendered).map(async (release) => {
    const [after, cluster] = [toReleaseState(release), await clusters?.at(release.connection)]
    const before = (await cluster?.listing(release.release)) && { ...after, inputs: undefined }
    return { cluster, comparison: { before, after, objects: release.render.objects } }
  })
  const traces = await traceSecrets([stack], await settle(states))
  const repeats = await repeatRenders(context, stack, clusters)

  const releases = all.map(({ release }) => release)
  const paths = assignPaths(releases.filter(isDeployed))
  const files = new Map<string, string>()
  const unchecked: Unchecked[] = []
  for (const rendering of rendered) {
    const [trace, again] = [traces.get(rendering.inputs), repeats.get(rendering)]
    const isUnproven = !trace && (rendering.render.opaque || traces.has(rendering.inputs))
    const { text, causes } = printRelease(rendering, [trace ?? [], again ?? []].flat(), isUnproven, secrets)
    const path = paths.get(rendering.release)
    if (path) files.set(path, text)
    if (!again) causes.add('unsteady')
    for (const cause of causes) unchecked.push({ cause: CAUSES[cause], subject: labelOf(rendering.release) })
  }

  updateFolder({ folder, root, files, ...describeScope(context, releases) })
  log.info(`Wrote the manifests of ${count(files.size, 'release')} to ${folder}`)
  return unchecked
}

/** Several steps may share a folder, so each answers only for its own stack, environments and selected releases. */
function describeScope(
  { options, root, env }: Pick<Context, 'options' | 'root' | 'env'>,
  releases: Release[],
) {
  const { workingDirectory, chartsFile, selectors } = options
  const targets = listTargets(options, env)
  const entries = targets.map(({ file }) => findEntryPoint(file, workingDirectory, env) ?? '')
  const sources = new Set(chartsFile ? [...entries, resolve(workingDirectory, chartsFile)] : entries)
  const selected = new Set(releases.flatMap((release) => [...assignPaths([release]).values()]))
  const environments = ['', ...targets.map(({ environment }) => environment)].map(toFileName)
  const isOfEnvironment = (path: string) =>
    options.environments.includes(EVERY_ENVIRONMENT) || environments.includes(path.split('/')[0] ?? '')
  return {
    stack: [...sources].map((source) => relative(root, source)).join('\n'),
    covers: selectors.length > 0 ? (path: string) => selected.has(path) : isOfEnvironment,
  }
}

/** `isUnproven`: a secret may be in any field, and no second render has shown where. */
function printRelease(rendering: Rendering, traces: Trace[], isUnproven: boolean, secrets: Secrets) {
  const { release, chart } = rendering.render
  const causes = new Set<keyof typeof CAUSES>(isUnproven ? ['unproven'] : [])
  // Against a render with no objects, only the keys and names that the chart spells out are shown.
  const nothing = { objects: [], isSpelledOut: indexChart(rendering.job) }
  const proofs = isUnproven ? [new Trace(rendering.render.objects, nothing)] : traces
  const documents = toReleaseState(rendering).objects.map((object) => {
    // A generated chart's templates have temporary names.
    const source =
      object.template && !chart.generated ? [`Source: ${secrets.redactName(object.template)}`] : []
    if (object.unreadable) {
      causes.add('unreadable')
      return toComments([...source, 'A document that cannot be read is left out here.'])
    }
    const real = parseBody(object)
    const views = proofs.map((trace) => {
      const view = trace.view(object)
      const name = trace.showsName(object, release.name) ? object.name : conceal(object.name)
      return { ...view, metadata: { ...fieldsOf(view.metadata), name } }
    })
    const { body, hidden, mayMislead } = maskObject(real, views, secrets, release.name)
    if (mayMislead && !isUnproven) causes.add('misleading')
    const notes = isUnproven ? ['Hidden: every value'] : hidden.map((path) => `Hidden: ${showPath(path)}`)
    return `---\n${toComments([...source, ...notes])}${toYaml(body)}`
  })
  return { text: escapeForYaml(documents.join('')), causes }
}

function toComments(lines: string[]): string {
  return lines.map((line) => `# ${line.replace(/\p{Cc}/gu, ' ')}\n`).join('')
}

/** Text that any reader of YAML 1.1 or 1.2 could take for something else is quoted. */
function toYaml(body: Fields): string {
  const document = new Document(body, { version: '1.1', compat: 'core', aliasDuplicateObjects: false })
  visit(document, {
    Scalar(_, node) {
      const { value } = node
      if (typeof value !== 'string') return
      const isPlain =
        resolveAsHelm(value) === value && !/^(?:=$|<<$|\s)/.test(value) && escapeForYaml(value) === value
      if (!isPlain) node.type = Scalar.QUOTE_DOUBLE
    },
  })
  return document.toString({ lineWidth: 0, directives: false, doubleQuotedAsJSON: true })
}
