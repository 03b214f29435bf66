import { parseRenderError } from '../../../src/helm/helm.ts'

test.each([
  ['line 2: mapping values are not allowed', { line: 2, what: 'mapping values are not allowed' }],
  ['found character that cannot start any token', { what: 'found character that cannot start any token' }],
  ['incomplete UTF-16 character', { what: 'incomplete UTF-16 character' }],
])('a values file is blamed for "%s"', (said, expected) => {
  const reason = `failed to parse /tmp/values-0: cannot unmarshal yaml document: error converting YAML to JSON: yaml: ${said}`
  expect(parseRenderError(reason).valuesFile).toEqual({ path: '/tmp/values-0', ...expected })
})
