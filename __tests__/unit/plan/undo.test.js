import { chooseRuns, decide } from '../../../src/plan/undo.ts'

/** `id outcome releases`, and then a workflow run or the ids that a rollback undid. Oldest first. */
const toRuns = (...lines) =>
  lines.toReversed().map((line) => {
    const [id, outcome, names, more = ''] = line.split(' ')
    const steps = [...names.replace('-', '')].map((name) => ({ name, cluster: {}, action: 'upgrade' }))
    const command = more.startsWith('undoes=') ? 'rollback' : 'apply'
    return {
      id,
      outcome,
      command,
      steps,
      stepCount: steps.length,
      workflowRun: more,
      undoes: [...more.slice(7)],
    }
  })

test.each([
  ['last', ['1 passed a', '2 passed b', '3 passed -'], '2'],
  ['last', ['1 passed a', '2 failed ab', '3 unfinished b', '4 failed -', '5 cancelled b'], '5432'],
  ['last', ['1 failed a', '2 passed -', '3 failed b'], '3'],
  ['last', ['1 passed a', '2 passed a', '3 passed a', '4 passed a undoes=23'], '32'],
  ['last', ['1 failed a', '2 failed a undoes=1', '3 failed b'], '3'],
  ['2', ['1 passed a', '2 passed a', '3 passed b'], '32'],
])('%s of %j is %s', (runId, lines, expected) => {
  expect(chooseRuns(toRuns(...lines), { runId }).map(({ id }) => id)).toEqual([...expected])
})

test.each([
  [['1 passed a theirs', '2 passed - ours'], '2'],
  [['1 failed ab ours', '2 passed c theirs', '3 failed b ours'], '31'],
  [['1 failed ab ours', '2 passed b theirs', '3 failed b ours'], '3'],
])("a workflow's own runs of %j are %s", (lines, expected) => {
  expect(chooseRuns(toRuns(...lines), { workflowRun: 'ours' }).map(({ id }) => id)).toEqual([...expected])
})

test('an id that is not recorded is refused', () => {
  expect(() => chooseRuns(toRuns('1 passed a'), { runId: '2' })).toThrow('has the id 2')
})

/** A status, and after `>` the revision that a rollback restored. */
const toHistory = (text) =>
  (text.match(/\S+/g) ?? []).map((word, index) => {
    const [status, to] = word.split('>')
    return {
      number: index + 1,
      status,
      rollback: to === undefined ? undefined : { to: Number(to) || undefined },
    }
  })
const upgrade = { action: 'upgrade', outcome: 'done', revisionBefore: 1, deployedBefore: 1, revisionAfter: 2 }
const killed = { ...upgrade, outcome: 'started', revisionAfter: undefined }

test.each([
  ['roll-back', upgrade, 'superseded deployed'],
  ['roll-back', upgrade, 'superseded superseded failed> pending-rollback>1'],
  ['roll-back', killed, 'deployed pending-upgrade'],
  ['roll-back', { ...killed, action: 'uninstall' }, 'uninstalling'],
  ['is-back', killed, 'deployed'],
  ['is-back', upgrade, 'superseded superseded deployed>1'],
  ['refuse', killed, 'superseded deployed', true],
  ['refuse', upgrade, 'superseded superseded deployed'],
  ['refuse', upgrade, 'superseded superseded superseded>1 deployed>2'],
  ['refuse', upgrade, 'deployed'],
  ['refuse', upgrade, ''],
  ['lost', { ...killed, action: 'uninstall' }, ''],
  ['new', { action: 'install' }, 'failed'],
  ['absent', { action: 'install' }, ''],
])('%s is decided for %j with the history "%s"', (action, step, history, ...[isForeign]) => {
  expect(decide([step], toHistory(history), isForeign === true).action).toBe(action)
})
