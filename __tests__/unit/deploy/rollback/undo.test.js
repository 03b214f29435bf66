// What is shown when helm's rollback fails. The fault is injected by a script in helm's place.
import { DEFAULT_SETTINGS } from '../../../../src/base/release-settings.ts'
import { createRunId } from '../../../../src/deploy/rollback/mark.ts'
import { undoRun } from '../../../../src/deploy/rollback/undo.ts'
import { Observer } from '../../../../src/deploy/rollout/observer.ts'
import { ReportBuilder } from '../../../../src/report/builder.ts'
import { folder } from '../../../support/bed.js'
import { contextFor } from '../../../support/context.js'

const HISTORY = ['superseded', 'deployed'].map((status, index) => ({
  revision: index + 1,
  status,
  chart: 'web-1.0.0',
  description: '',
}))

const record = (isOpaque) =>
  `printf '\\n1.0.0\\n{helmfile-gate/run: ${createRunId('default', [])}.0.2.1, helmfile-gate/secret-store: "${isOpaque}"}\\n{}\\n0\\n'`

test.each([
  [0, 'a: Invalid value: "short": no; b: Invalid value: …: no'],
  [1, 'a: Invalid value: …: no; b: Invalid value: …: no'],
  [2, 'a: Invalid value: …: no; b: Invalid value: …: no'],
])('with values from a secret store in revision %i, the error reads %s', async (opaque, expected) => {
  const script = `#!/bin/sh
case "$*" in
  history*) echo '${JSON.stringify(HISTORY)}' ;;
  get*--revision=${opaque}*) ${record(true)} ;;
  get*) ${record(false)} ;;
  rollback*) echo 'Error: a: Invalid value: "short": no; b: Invalid value: {"whole":"object"}: no' >&2; exit 1 ;;
esac
`
  const path = `${folder({ helm: script })}/helm`
  const context = contextFor({ helm: { path, version: '3.19.0' } })
  const candidate = {
    release: { name: 'web', namespace: 'shop', environment: 'default', settings: DEFAULT_SETTINGS },
    address: { name: 'web', namespace: 'shop', connection: [] },
    observer: new Observer(context, { get: async () => ({ outcome: 'missing' }) }, true, []),
  }
  const report = new ReportBuilder()
  await undoRun(context, [candidate], {}, report)
  expect(report.found.map(({ message }) => message.split('\n')[1])).toEqual([expected])
})
