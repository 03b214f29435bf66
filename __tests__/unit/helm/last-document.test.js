import { restoreTrailingSpace } from '../../../src/helm/last-document.ts'
import { folder } from '../../support/bed.js'

const document = (file, text) => `---\n# Source: web/templates/${file}\n${text}\n`
const configMap = (value) => `kind: ConfigMap\ndata:\n  text: ${value}`
const hook = (key) => document('hook.yaml', `kind: Job\nmetadata:\n  annotations:\n    ${key}: pre-install`)
const BLOCK = configMap('|+\n    one')

test.each([
  ['nothing', ''],
  ['a hook', hook('helm.sh/hook')],
  ['a hook whose annotation has an escape', hook('"helm.sh\\/hook"')],
])('a block of text gets its last empty lines back when %s follows it', async (_, after) => {
  const rendered = folder({ 'web/templates/last.yaml': document('last.yaml', `${BLOCK}\n\n`) })
  const output = await restoreTrailingSpace(document('last.yaml', BLOCK) + after, async () => rendered)
  expect(output).toBe(document('last.yaml', `${BLOCK}\n\n`) + after)
})

test.each([
  ['an earlier object ends in a block', document('a.yaml', BLOCK) + document('b.yaml', configMap('one'))],
  ['the last value only holds the sign of one', document('a.yaml', configMap('one | two'))],
])('there is no second render when %s', async (_, output) => {
  const render = () => Promise.reject(new Error('rendered again'))
  expect(await restoreTrailingSpace(output, render)).toBe(output)
})
