import { groupBy, toJson } from '../../base/data.ts'
import { nameOf } from '../../base/manifest.ts'
import { listSome } from '../../base/words.ts'
import { findSecondRender, listChangedCredentials, readCredentialValues } from '../readers/credentials.ts'
import { listUpgrades } from '../readers/steps.ts'
import { defineRule, faultAt, type CheckedStack, type Fault } from '../rule.ts'

export const secretRegenerated = defineRule({
  id: 'secret-regenerated',
  severity: 'warning',
  needs: 'a comparison',
  docs: {
    finds:
      'An upgrade replaces a credential that the chart generated, as with `randAlphaNum`, while a database or encrypted data still needs the old one.',
    fix: 'Read the deployed value from the cluster, and give it to the chart through `secrets:`. In your own chart, keep it with `lookup`.',
    more: [
      "The rule looks at Secrets, and at other keys and variables that are named like a credential. A value counts as generated when a second render gives yet another one. Times, salted hashes, a webhook's renewed certificate and releases that helmfile patches are not judged.",
    ],
  },
  check,
})

/** These differ in each render and mean the same. */
const HARMLESS = /\$2[aby]\$\d\d\$|^\d{4}-\d\d-\d\d[T ]\d\d:/

function* check(stack: CheckedStack): Generator<Fault> {
  for (const { step, render } of listUpgrades(stack)) {
    if (!stack.secondRenders?.has(step.release)) continue
    const renewsBundle = step.objects.some(
      ({ after, fate }) => fate === 'changed' && after?.text.includes('caBundle'),
    )
    const generated = listChangedCredentials(step).filter(({ object, key, value, old }) => {
      const second = findSecondRender(stack, step, object)
      const again = second && readCredentialValues(second).get(key)?.value
      if (!again || again === value || again === old) return false
      return !HARMLESS.test(value) && !(renewsBundle && value.startsWith('-----BEGIN '))
    })
    for (const [object, values] of groupBy(generated, ({ object }) => object)) {
      const message = `The chart generates ${listSome(values.map(({ key }) => toJson(key)))} of ${nameOf(object)} anew in this upgrade, so whatever still holds the old value, such as a database, no longer matches. Give the chart the value that is deployed, or let it keep that with lookup.`
      yield faultAt({ render, object }, values[0]?.field ?? [], message)
    }
  }
}
