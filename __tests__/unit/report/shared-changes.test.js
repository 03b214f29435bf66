import * as fc from 'fast-check'
import { changesText } from '../../../src/report/terminal.ts'
import { shareChanges } from '../../../src/report/shared-changes.ts'
import { renderSummary } from '../../../src/report/summary.ts'
import { finding, object, release, report, upgrade } from '../../support/reports.js'

const environments = ['dev', 'staging', 'prod']
const SHARED = object('web', { diff: '-level: info\n+level: debug' })
const OWN = object('limits', { diff: '-replicas: 2\n+replicas: 5' })

const web = (environment, objects, fields, change) =>
  release('web', 'valid', { environment, change: upgrade(objects, change), ...fields })
const occurrences = (text, part) => text.split(part).length - 1

function show(releases, fields) {
  const whole = report({ environments, comparedWith: 'main', releases, ...fields })
  const [summary, text] = [renderSummary(whole, { limit: 2 ** 20 }), changesText(whole)]
  const folds = [...summary.matchAll(/<summary>(.*)<\/summary>/g)]
  return {
    summary,
    text,
    folds: folds.map(([, title]) => title.replace(/<\/?code>/g, '')),
    titles: text.match(/(?<=^##### ).*/gm),
  }
}

test('the same diff in three environments is shown once, and each keeps its row', () => {
  const { summary, text, folds, titles } = show(environments.map((name) => web(name, [SHARED])))
  expect(folds).toEqual(['shop/web (dev, staging, prod) 1 changed'])
  expect(titles).toEqual(['shop/web (dev, staging, prod): upgrade, acme/web 1.2.8 -> 1.3.0'])
  for (const shown of [summary, text]) expect(occurrences(shown, '+level: debug')).toBe(1)
  for (const name of environments) expect(summary).toContain(`| \`shop/web (${name})\` |`)
})

test('what only one environment changes stands under its name alone', () => {
  const { text, folds } = show([web('staging', [SHARED]), web('prod', [OWN, SHARED])])
  expect(folds).toEqual(['shop/web (staging, prod) 1 changed', 'shop/web (prod) 1 changed'])
  expect(text).toMatch(
    /\(staging, prod\).*\n.*\n-level: info\n\+level: debug\n\n##### shop\/web \(prod\).*\n.*\n-replicas/,
  )
})

test('environments with their own namespaces and chart versions share a diff, and each is named', () => {
  const own = (name, change) => web(name, [{ ...SHARED, namespace: name }], { namespace: name }, change)
  const { text, folds, titles } = show([own('staging'), own('prod', { fromVersion: '1.1.0' })])
  expect(folds).toEqual(['staging/web (staging), prod/web (prod) 1 changed'])
  expect(titles).toEqual([
    'staging/web (staging): upgrade, acme/web 1.2.8 -> 1.3.0',
    'prod/web (prod): upgrade, acme/web 1.1.0 -> 1.3.0',
  ])
  expect(occurrences(text, '+level: debug')).toBe(1)
})

test.each([
  ['another diff', web('prod', [{ ...SHARED, diff: '-level: info\n+level: warn' }])],
  ['another namespace of the object', web('prod', [{ ...SHARED, namespace: 'kube-system' }])],
  ['another release', web('prod', [SHARED], { name: 'api' })],
  ['a downgrade', web('prod', [SHARED], {}, { downgrade: true })],
  ['a note', web('prod', [SHARED], {}, { note: 'Its hooks change.' })],
  ['a namesake in the same environment', web('staging', [SHARED], { namespace: 'other' })],
])('%s is not shared', (_, other) => {
  const { folds } = show([web('staging', [SHARED]), other, web('dev', [OWN])])
  expect(folds).toHaveLength(3)
})

test('every release gets back exactly its own diffs', () => {
  const objects = fc.array(fc.constantFrom(SHARED, OWN, object('gone', { action: 'removed' })), {
    maxLength: 4,
  })
  const any = fc.tuple(fc.constantFrom(...environments), objects).map(([name, list]) => web(name, list))
  const names = (list) => list.map(({ name }) => name).sort()
  const property = fc.property(fc.array(any, { maxLength: 6 }), (releases) => {
    const shared = shareChanges(releases)
    for (const one of releases) {
      const parts = shared.filter((part) => part.releases.includes(one))
      expect(parts).not.toEqual([])
      expect(names(parts.flatMap((part) => part.release.change.objects))).toEqual(names(one.change.objects))
    }
  })
  fc.assert(property, { seed: 1 })
})

test('the summary leads with errors, then data loss, then changes, and warnings follow', () => {
  const findings = [
    finding({ severity: 'warning', rule: 'unused-value', message: 'Nothing reads it.' }),
    finding({ severity: 'warning', rule: 'data-loss', message: 'The claim goes.' }),
    finding({ message: 'There is no such version.' }),
  ]
  const { summary } = show([web('prod', [SHARED])], {
    findings,
    result: 'failed',
    failureReason: 'validation-failed',
  })
  expect(summary).toMatch(
    /no such version[^]*deletes data[^]*claim goes[^]*\+level: debug[^]*Nothing reads it/,
  )
})
