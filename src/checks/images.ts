// With check-images, asks the registries for the images that a stack brings.
import type { Unchecked } from '../base/finding.ts'
import { groupBy } from '../base/maps.ts'
import { count } from '../base/words.ts'
import type { Registries } from '../charts/registry/registry.ts'
import { listImagesToCheck } from './readers/images.ts'
import { listPods } from './readers/pods.ts'
import { placeObjects, type RenderedStack } from './stack.ts'

const MAX_NAMED = 5

export async function findMissingImages(
  registries: Registries,
  stack: Pick<RenderedStack, 'renders' | 'steps'>,
): Promise<{ missingImages: Set<string>; unchecked: Unchecked[] }> {
  const uses = listImagesToCheck(listPods(placeObjects(stack)), stack.steps)
  const answers = await Promise.all(
    uses.map(async (use) => ({ ...use, answer: await registries.findImage(use.parsed) })),
  )

  const open = answers.flatMap(({ answer, ...use }) =>
    typeof answer === 'object' ? { ...use, cause: answer.unchecked } : [],
  )
  const unchecked = [...groupBy(open, ({ parsed, cause }) => `at ${parsed.registry}, since ${cause}`)].map(
    ([why, group]) => {
      const all = new Set(group.map(({ image }) => image))
      const named = [...new Set(group.flatMap(({ image, pod }) => (pod.render.opaque ? [] : image)))].slice(
        0,
        MAX_NAMED,
      )
      const list = named.length > 0 ? ` (${named.join(', ')}${all.size > named.length ? ', …' : ''})` : ''
      return { cause: `${count(all.size, 'image')}${list} could not be checked ${why}.` }
    },
  )
  return {
    missingImages: new Set(answers.flatMap(({ image, answer }) => (answer === 'missing' ? image : []))),
    unchecked,
  }
}
