import { KEPT, withoutOldRuns, addRun } from '../../../src/helm/run-log.ts'

const run = (order, stepCount) => ({
  ...{ id: String(order).padStart(4, '0'), time: '', order, command: 'apply', outcome: 'passed', stepCount },
  steps: Array.from({ length: stepCount }, (_, index) => ({
    ...{ order: index, name: `service-${index}`, action: 'upgrade', outcome: 'done' },
    ...{ revisionBefore: order, deployedBefore: order, revisionAfter: order + 1 },
    images: [
      { from: `example.com/service-${index}:1.${order}`, to: `example.com/service-${index}:1.${order + 1}` },
    ],
  })),
})
const record = (stepCounts, data = { stack: '{}' }) =>
  withoutOldRuns(stepCounts.reduce((sum, stepCount, order) => addRun(sum, run(order, stepCount)), data))
const ordersIn = (data) =>
  Object.keys(data)
    .flatMap((key) => (key === 'stack' ? [] : Number(key.slice('run.'.length))))
    .sort((a, b) => a - b)
const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index)

test('runs that change nothing push out no run that did', () => {
  const data = record([...Array(60).fill(1), ...Array(60).fill(0)])
  expect(ordersIn(data)).toEqual([...range(60 - KEPT.changing, 60), ...range(120 - KEPT.idle, 120)])
  expect(data.stack).toBe('{}')
})

test('a run of 400 releases is small, and the log stays so by dropping only its oldest runs', () => {
  expect(JSON.stringify(record([400])).length).toBeLessThan(10_000)
  const data = record([1, ...Array(49).fill(500)])
  const orders = ordersIn(data)
  expect(JSON.stringify(data).length).toBeLessThan(260 * 1024)
  expect(orders[0]).toBeGreaterThan(1)
  expect(orders).toEqual(range(orders[0], 50))
})

test('a damaged run goes with all before it, so that no rollback passes over it', () => {
  expect(ordersIn(withoutOldRuns({ ...record([1, 1, 1, 1]), 'run.0001': 'x' }))).toEqual([2, 3])
})
