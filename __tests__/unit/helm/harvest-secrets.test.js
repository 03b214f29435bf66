import { parseManifests } from '../../../src/base/manifest.ts'
import { Secrets } from '../../../src/base/secrets/secrets.ts'
import { harvestEnvironment, harvestObjects, harvestValues } from '../../../src/helm/harvest-secrets.ts'

test.each([
  ['anything', 'hunter22', true],
  ['username', 'robot-4711', true],
  ['type', 'SHOUTED', true],
  ['tag', '1.25.3-alpine', false],
  ['memory', '1024Mi', false],
  ['type', 'LoadBalancer', false],
  ['username', 'postgres', false],
  ['password', 'ref+vault://team/db', false],
])('set %s=%s is hidden: %s', (key, value, hidden) => {
  const secrets = new Secrets()
  harvestValues(secrets, { [key]: value }, [[key]])
  expect(secrets.isIn(value)).toBe(hidden)
})

test("a Secret's plain user name stays readable, and so does a name that is allowed later", () => {
  const secrets = new Secrets()
  const stringData = { user: 'postgres', a: 'grafana', b: 'hunter22' }
  harvestObjects(secrets, parseManifests(JSON.stringify({ kind: 'Secret', stringData })))
  secrets.allow('grafana')
  expect(secrets.redact('postgres grafana hunter22 ssh://git@host')).toBe(
    'postgres grafana *** ssh://git@host',
  )
})

test("a variable with a secret's name is hidden, unless it names a file", () => {
  const secrets = new Secrets()
  harvestEnvironment(secrets, { API_KEY: '/k7MDENGbPxRfi', CREDENTIALS: '/dev/null', REGION: 'eu-west-1' })
  expect(secrets.redact('/k7MDENGbPxRfi /dev/null eu-west-1')).toBe('*** /dev/null eu-west-1')
})
