import { at } from '../../base/data.ts'
import { parseImage, type ImageFault } from '../../charts/registry/image.ts'
import { WITH_EXPONENT } from '../origin/value.ts'
import { describeGap, describeImage, listImages, UNSET_MARK } from '../readers/images.ts'
import { defineRule, faultAt, type CheckedStack, type Fault } from '../rule.ts'

export const imageInvalid = defineRule({
  id: 'image-invalid',
  severity: 'error',
  needs: 'a render',
  docs: {
    finds:
      "No runtime can parse an image's reference. It is a warning for a workload that is suspended or has no replicas.",
    fix: 'Write the repository in lower case, and quote a numeric tag, or helm prints 4417302 as `4.417302e+06`.',
  },
  check,
})

/** The commonest causes, each with its way out. */
const ADVICE = [
  [/map\[/, 'The chart expects text where the values have a map. Write the image as one text.'],
  [
    /\{\{|\$[{(A-Z]/,
    'Nothing fills in its placeholder. Write the value itself, or use a values file that ends in .gotmpl.',
  ],
  [/:\/\//, 'Remove the scheme.'],
  [/\s/, 'Remove the white space.'],
  [/\+/, 'A tag cannot hold "+"; publishers write "_" or "-" in its place.'],
  [/(?<!@)sha256:/, 'Write "@" before "sha256:", or give the digest in the value that the chart has for it.'],
  [/:[\w.-]{1,128}:[^/]{0,128}$/, 'Give the tag only once, and not in the repository too.'],
] as const

function* check({ pods }: CheckedStack): Generator<Fault> {
  for (const use of listImages(pods)) {
    const { pod, image, field } = use
    // Another rule reports a gap, and a field that is no text.
    if (describeGap(image) || UNSET_MARK.test(image) || typeof at(pod.object.outline, ...field) !== 'string')
      continue
    const fault = parseImage(image)
    if (!('problem' in fault)) continue
    const message = `${describeImage(use)} ${fault.problem}, so no runtime can pull it. ${advise(image, fault)}`
    yield faultAt(pod, field, message, { part: fault.part, severity: pod.isIdle ? 'warning' : 'error' })
  }
}

function advise(image: string, { part, problem }: ImageFault): string {
  if (WITH_EXPONENT.test(part))
    return 'YAML reads the tag as a number, which helm prints with an exponent. Put the tag in quotes.'
  const advice = ADVICE.find(([cause]) => cause.test(image))?.[1]
  if (advice && !problem.includes('hexadecimal')) return advice
  return problem.includes('capitals')
    ? 'Write the repository in lower case.'
    : 'Write it as registry/repository:tag, or with @sha256:… for a digest.'
}
