import { chooseUndo, decide, findLastRun } from '../../../../src/deploy/rollback/choose.ts'
import { createRunId, formatMark, isRunOf, parseMark } from '../../../../src/deploy/rollback/mark.ts'
import { findLastDeployed, parseHistory } from '../../../../src/helm/history.ts'

const OLD = 'superseded: Upgrade complete'
const DEPLOYED = 'deployed: Upgrade complete'
const FAILED = 'failed: Upgrade "web" failed: context deadline exceeded'
const PENDING = 'pending-upgrade: Preparing upgrade'
const BACK = 'deployed: Rollback to 1'

/** Each is `status: description`, from revision 1 on; null stands for one that was pruned. */
function history(...revisions) {
  const items = revisions.flatMap((text, index) => {
    const [status, description] = text?.split(/: (.*)/) ?? []
    return text ? [{ revision: index + 1, status, description, chart: 'web-1.0.0' }] : []
  })
  return parseHistory(JSON.stringify(items))
}
const mark = (more) => ({ run: 'r2', order: 0, revision: 2, before: 1, ...more })
const FRESH = { action: 'roll-back', to: 1, isResumed: false }
const RESUMED = { ...FRESH, isResumed: true }

test.each([
  ['an upgrade', [OLD, DEPLOYED], FRESH],
  ['a failed upgrade', [DEPLOYED, FAILED], FRESH],
  ['an upgrade that was killed', [DEPLOYED, PENDING], FRESH],
  ['a rollback that was killed', [OLD, DEPLOYED, 'pending-rollback: Rollback to 1'], RESUMED],
  ['a rollback that failed', [OLD, OLD, 'failed: Rollback "web" failed: no'], RESUMED],
  [
    'a killed rollback and a failed one',
    [OLD, OLD, 'superseded: Rollback to 1', 'failed: Rollback "web" failed: no'],
    RESUMED,
  ],
  ['an atomic rollback that timed out', [DEPLOYED, FAILED, 'failed: Release "web" failed: late'], RESUMED],
  ['a finished rollback', [OLD, FAILED, BACK], { action: 'already-back', to: 1 }],
  ["someone's upgrade", [OLD, OLD, DEPLOYED], { action: 'refuse' }],
  ["someone's failed upgrade", [OLD, DEPLOYED, FAILED], { action: 'refuse' }],
  ["someone's rollback to another revision", [OLD, OLD, 'deployed: Rollback to 2'], { action: 'refuse' }],
  ['an uninstall that kept the history', [OLD, 'uninstalled: Uninstallation complete'], { action: 'refuse' }],
  ['upgrades that pruned the run', [null, null, OLD, DEPLOYED], { action: 'refuse' }],
  ['the loss of the revision before', [null, DEPLOYED], { action: 'refuse' }],
])('after %s', (_, revisions, expected) => {
  expect(decide({ history: history(...revisions), mark: mark() }, 'r2')).toMatchObject(expected)
})

test('only the last run is undone, last release first, and what it installed or deleted stays', () => {
  const upgraded = history(OLD, DEPLOYED)
  const pasts = [
    { name: 'first', history: upgraded, mark: mark({ order: 0 }) },
    { name: 'earlier', history: upgraded, mark: mark({ run: 'r1', order: 9 }) },
    { name: 'last', history: upgraded, mark: mark({ order: 10 }) },
    { name: 'new', history: history(DEPLOYED), mark: mark({ order: 2, revision: 1, before: 0 }) },
    { name: 'gone', history: [], entry: { run: 'r2', deleted: true } },
  ]
  const { decisions, objections } = chooseUndo(pasts, findLastRun(pasts))
  expect(decisions.map(([{ name }, { action }]) => `${name} ${action}`)).toEqual([
    'last roll-back',
    'new stays-installed',
    'first roll-back',
    'earlier untouched',
    'gone stays-deleted',
  ])
  expect(objections).toEqual([])
  expect(findLastRun([...pasts, { history: [], entry: { run: 'r3', deleted: true } }])).toBe('r3')
})

test('an upgrade after a finished rollback is an objection only while something is left to undo', () => {
  const moved = { history: history(OLD, OLD, 'superseded: Rollback to 1', DEPLOYED), mark: mark() }
  expect(chooseUndo([moved], 'r2').objections).toEqual([])
  expect(
    chooseUndo([moved, { history: history(OLD, DEPLOYED), mark: mark() }], 'r2').objections,
  ).toHaveLength(1)
})

test.each([
  [[DEPLOYED, FAILED, PENDING], 1],
  [[OLD, DEPLOYED, PENDING], 2],
  [[OLD, FAILED.replace('failed', 'superseded'), 'failed: Rollback "web" failed: no'], 1],
  [['failed: Release "web" failed: late', PENDING], undefined],
  [[OLD, 'uninstalled: Uninstallation complete', 'pending-install: Initial install underway'], undefined],
])('the last deployed revision of %j is %s', (revisions, expected) => {
  expect(findLastDeployed(history(...revisions))?.number).toBe(expected)
})

test('a mark is a valid label, knows its environment, and sorts after earlier runs on a slow clock', () => {
  const earlier = createRunId('prod/eu west', [])
  const run = createRunId('prod/eu west', [earlier], 0)
  const label = formatMark({ run, order: 999, revision: 100_000, before: 99_999 })
  expect(label).toMatch(/^[\da-z][\da-z.-]{0,61}[\da-z]$/)
  expect(parseMark(label)).toEqual({ run, order: 999, revision: 100_000, before: 99_999 })
  expect([run > earlier, isRunOf('prod/eu west', run), isRunOf('prod', run)]).toEqual([true, true, false])
  expect(parseMark('<no value>')).toBeUndefined()
})
