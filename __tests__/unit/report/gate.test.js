import { Secrets } from '../../../src/base/secrets/secrets.ts'
import { redactLog, redactReport } from '../../../src/report/gate.ts'

function knowing(...values) {
  const secrets = new Secrets()
  for (const value of values) secrets.add(value)
  return secrets
}

test('a text field that the gate has never heard of is redacted, at any depth', () => {
  const report = {
    novel: 'a hunter22',
    findings: [],
    releases: [{ pods: [{ name: 'hunter22', log: ['hunter22'], n: 1 }] }],
  }
  expect(redactReport(report, knowing('hunter22'))).toEqual({
    novel: 'a ***',
    findings: [],
    releases: [{ pods: [{ name: '***', log: ['***'], n: 1 }] }],
  })
})

test('the words that programs read, and the place of a finding, survive a secret that is the same word', () => {
  const finding = { rule: 'render-failed', severity: 'warning', file: '/repo/failed/a.yaml' }
  const report = { result: 'failed', findings: [{ ...finding, message: '/repo/a.yaml failed' }] }
  expect(redactReport(report, knowing('failed', 'warning'), '/repo')).toEqual({
    result: 'failed',
    findings: [{ ...finding, file: 'failed/a.yaml', message: 'a.yaml ***' }],
  })
})

test('the log hides a secret that became known after it was made', () => {
  const [lines, secrets] = [[], knowing()]
  const log = redactLog({ info: (text) => lines.push(text), section: (text) => lines.push(text) }, secrets)
  secrets.add('hunter22')
  log.info('a hunter22')
  log.section('b hunter22')
  expect(lines).toEqual(['a ***', 'b ***'])
})
