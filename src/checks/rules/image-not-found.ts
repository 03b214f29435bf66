import { at } from '../../base/data.ts'
import { traceField } from '../origin/field.ts'
import { describeImage, listImagesToCheck } from '../readers/images.ts'
import { defineRule, faultAt, type CheckedStack, type Fault } from '../rule.ts'

export const imageNotFound = defineRule({
  id: 'image-not-found',
  severity: 'error',
  needs: 'check-images',
  docs: {
    finds:
      'The registry grants access and says that it has no such image. It is a warning for a workload that has no replicas or is suspended.',
    example: `
image:
  tag: 1.4.1 # only 1.4.0 was pushed`,
    fix: 'Push the image, or correct its name or tag.',
    more: [
      'Each image is asked for once, with a request that counts as no pull. With `base-ref`, and in `plan` and `apply`, only the images that are new to a release are asked for. An image with the pull policy `Never` is left out.',
      '',
      "The logins are the job's own, as `docker login` or `docker/login-action` leaves them: the `auths`, `credHelpers` and `credsStore` of `config.json` in `DOCKER_CONFIG` or `~/.docker`. A registry that refuses access or cannot be reached is listed as unchecked. Some registries refuse access to a repository that does not exist, so read that list too.",
    ],
  },
  check,
})

function* check(stack: CheckedStack): Generator<Fault> {
  if (!stack.missingImages?.size) return
  for (const use of listImagesToCheck(stack.pods, stack.steps)) {
    if (!stack.missingImages.has(use.image)) continue
    const { pod, field, parsed } = use
    const fault = faultAt(pod, field, '', {
      part: parsed.version,
      severity: pod.isIdle ? 'warning' : 'error',
    })
    // The tag is the likeliest to be wrong, but the user may have set only the repository.
    const valuesPath =
      traceField(stack, fault).valuesPath ?? traceField(stack, { ...fault, part: undefined }).valuesPath
    const isNumber = valuesPath && typeof at(pod.render.values, ...valuesPath) === 'number'
    const hint = isNumber
      ? ' YAML reads the tag as a number, which makes 1.10 into 1.1, so put it in quotes.'
      : ''
    const message = `${describeImage(use)} is not in its registry, so the pod cannot start. Push it, or correct its name or tag.${hint}`
    yield { ...fault, message, valuesPath }
  }
}
