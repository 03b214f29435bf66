import * as fc from 'fast-check'
import { renderAnnotations } from '../../../src/report/annotations.ts'
import { awkwardText, finding, report, times } from '../../support/reports.js'

const annotate = (...findings) => renderAnnotations(report({ findings }))

test('a finding is annotated on its line, titled with its rule and release', () => {
  const { message, file } = finding()
  expect(annotate(finding())).toEqual([
    { severity: 'error', title: 'pin-not-found: shop/web', message, file, line: 4 },
  ])
})

test('the title names the environment when there are several', () => {
  const [{ title }] = renderAnnotations(report({ environments: ['dev', 'prod'], findings: [finding()] }))
  expect(title).toBe('pin-not-found: shop/web (prod)')
})

test('an approximate place is said to be so', () => {
  expect(annotate(finding({ approximate: true }))[0].message).toMatch(/approximate/)
})

test.each(['/etc/stack.yaml', '../stack.yaml', 'a/../../stack.yaml', 'C:\\stack.yaml'])(
  '%s is named, not annotated',
  (file) => {
    const [annotation] = annotate(finding({ file }))
    expect(Object.keys(annotation)).toEqual(['severity', 'message', 'title'])
    expect(annotation.message).toContain(`${file}:4`)
  },
)

test('a file whose name starts with dots is in the repository', () => {
  expect(annotate(finding({ file: '..data/a.yaml' }))[0].file).toBe('..data/a.yaml')
})

test('there are at most ten of a kind, worst first, within the limit, and the last counts the rest', async () => {
  const amount = fc.integer({ min: 0, max: 13 })
  await fc.assert(
    fc.property(amount, amount, amount, awkwardText, fc.nat(900), (notice, warning, error, text, repeats) => {
      const amounts = Object.entries({ notice, warning, error })
      const fields = { message: text.repeat(repeats), release: text, approximate: true }
      const annotations = annotate(
        ...amounts.flatMap(([severity, n]) => times(n, () => finding({ ...fields, severity }))),
      )

      const expected = amounts
        .reverse()
        .flatMap(([severity, n]) =>
          times(Math.min(n, 10), (index) => [severity, index === 9 && n > 10 ? `${n - 10}` : undefined]),
        )
      expect(
        annotations.map(({ severity, message }) => [severity, /And (\d+) more/.exec(message)?.[1]]),
      ).toEqual(expected)
      expect(annotations.filter(({ message }) => message.length > 4096 || !message.isWellFormed())).toEqual(
        [],
      )
      expect(
        annotations.filter(({ title, message }) => /\p{Cc}/u.test(title) || message.includes('\x1b')),
      ).toEqual([])
    }),
    { seed: 1, numRuns: 50 },
  )
})
