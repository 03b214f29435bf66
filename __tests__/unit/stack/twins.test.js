// e2e/values-read-oracle holds the same tables against the real helm.
import { rendersAlike, Twins } from '../../../src/stack/twins.ts'
import { folder } from '../../support/bed.js'
import { ALIKE, chartOf, DIFFERENT, jobOf, jobsOf } from '../../support/twins.js'

const bothWays = ([one, other]) => [rendersAlike(one, other), rendersAlike(other, one)]

test.each(ALIKE)('a changed value renders alike when %s', (_, one) => {
  expect(bothWays(jobsOf(one))).toEqual([true, true])
})

test.each(DIFFERENT)('a changed value may render otherwise when %s', (_, one) => {
  expect(bothWays(jobsOf(one))).toEqual([false, false])
})

describe('for a chart that reads no value', () => {
  const chart = chartOf('plain')
  const job = jobOf(chart, 'a: 1')
  const changed = jobOf(chart, 'a: 2')

  test.each([
    ['the chart', jobOf(chartOf('other'), 'a: 2')],
    ['the number of files', jobOf(chart, ['a: 2', 'b: 1'])],
    ['a flag', jobOf(chart, 'a: 2', ['--skip-schema-validation'])],
    ['a file that cannot be read', jobOf(chart, 'a: [')],
    ['the patches', { ...changed, patches: { text: 'more', isComplete: true } }],
    ['the APIs', { ...changed, capabilities: [{ name: '--api-versions', value: 'example.com/v1' }] }],
  ])('%s still counts', (_, other) => {
    expect(bothWays([job, changed])).toEqual([true, true])
    expect(bothWays([job, other])).toEqual([false, false])
  })

  test('a post-renderer still counts', () => {
    const jobs = ['a: 1', 'a: 2'].map((values) => jobOf(chart, values, ['--post-renderer=edit']))
    expect(bothWays(jobs)).toEqual([false, false])
  })

  test("the checkout's path still counts, since a patched chart's digest leaves it out", () => {
    const root = folder()
    const jobs = [`a: ${root}/file`, 'a: /file'].map((values) => jobOf(chart, values, [], root))
    expect(bothWays(jobs)).toEqual([false, false])
  })

  const stillLoading = new Promise(() => {})

  test('the base waits for the render of the head', async () => {
    const [twins, rendered] = [new Twins(), { render: {} }]
    const found = twins.find(job, [], stillLoading)
    twins.offer(changed, [], rendered)
    expect(await found).toBe(rendered)
  })

  test('the wait ends when the head has loaded without the release, or with other APIs', async () => {
    const twins = new Twins()
    twins.offer({ ...job, release: { ...job.release, namespace: 'other' } }, [], { render: {} })
    twins.offer(job, ['example.com/v1'], { render: {} })
    expect(await twins.find(job, [], Promise.resolve())).toBeUndefined()
  })
})
