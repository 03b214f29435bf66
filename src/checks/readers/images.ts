// The images that pods pull.
import type { Path } from '../../base/data.ts'
import { nameOf, readAnnotations } from '../../base/manifest.ts'
import { parseImage, type Image } from '../../charts/registry/image.ts'
import type { Step } from '../../plan/plan.ts'
import { readWorkload, type Pod, type Workload } from './pods.ts'

interface ImageUse<P = Pod> {
  pod: P
  image: string
  pullPolicy: string
  /** `container "x" of Kind/name` */
  label: string
  field: Path
}

/** What Go prints for a missing value. A script that compares with one puts it in quotes. */
export const UNSET_MARK = /(?<!["'])(?:<no value>|%![a-z]\(|(?<!\()<nil>)/

const GAPS = [
  [/^$/, 'is empty'],
  [/:$|:@/, 'has an empty tag'],
  [/@$/, 'has an empty digest'],
  [/^[/:@]|(?<!:)\/[/:@]|\/$/, 'has an empty registry or repository'],
] as const

export function listImages<P extends Workload>(pods: P[]): ImageUse<P>[] {
  return pods
    .filter((pod) => !hasImageTrigger(pod))
    .flatMap((pod) => [
      ...pod.containers.map(({ image, imagePullPolicy: pullPolicy, label, path }) => ({
        pod,
        image,
        pullPolicy,
        label,
        field: [...path, 'image'],
      })),
      ...pod.spec.volumes.flatMap(({ name, image }, index) => {
        const label = `volume "${name}" of ${nameOf(pod.object)}`
        const field = [...pod.path, 'spec', 'volumes', index, 'image', 'reference']
        return image ? { pod, image: image.reference, pullPolicy: image.pullPolicy, label, field } : []
      }),
    ])
}

/** Those that a node will pull, and that their release did not have before. */
export function listImagesToCheck(
  pods: Pod[],
  steps: readonly Step[] = [],
): (ImageUse & { parsed: Image })[] {
  const known = new Map(
    steps.map(({ release, comparison: { before } }) => {
      const old = (before?.objects ?? []).flatMap((object) => readWorkload(object) ?? [])
      return [release, new Set(listImages(old).map(({ image }) => image))]
    }),
  )
  return listImages(pods).flatMap((use) => {
    const { image, pullPolicy, pod } = use
    // Istio's injector fills in the image "auto".
    if (pullPolicy === 'Never' || image === 'auto' || known.get(pod.render.release)?.has(image)) return []
    const parsed = parseImage(image)
    return 'problem' in parsed ? [] : { ...use, parsed }
  })
}

/** What an unset value has left out of an image's reference, if anything. */
export function describeGap(image: string): string | undefined {
  return GAPS.find(([shape]) => shape.test(image.trim()))?.[1]
}

/** OpenShift fills in the image from a trigger. */
export function hasImageTrigger({ object }: Workload): boolean {
  return 'image.openshift.io/triggers' in readAnnotations(object)
}

/** The subject of a sentence. It quotes the image unless that may hold a login, a map or a secret value. */
export function describeImage({ pod, image, label }: ImageUse): string {
  const isPlain = /^[\w.:/+-]{1,300}(?:@[\w:]{1,140})?$/.test(image) && !pod.render.opaque
  return `The image ${isPlain ? `${image} ` : ''}of ${label}`
}
