import * as fc from 'fast-check'
import { Secrets } from '../../../../src/base/secrets/secrets.ts'

const knowing = (...values) => {
  const secrets = new Secrets()
  for (const value of values) secrets.add(value)
  return secrets
}
const base64 = (text) => Buffer.from(text).toString('base64')

test('a secret is hidden wherever it stands, plain or inside base64', async () => {
  const secret = fc.stringMatching(/^[a-z0-9$.(|]{12,40}$/)
  const filler = fc.stringMatching(/^[A-Z ]{0,9}$/)
  await fc.assert(
    fc.property(secret, filler, filler, (value, before, after) => {
      const secrets = knowing(value)
      expect(secrets.redact(before + value + after)).toBe(`${before}***${after}`)
      const encoded = base64(before + value + after)
      expect(encoded.length - secrets.redact(encoded).length).toBeGreaterThanOrEqual(value.length - 3)
    }),
    { seed: 1 },
  )
})

test('secrets that overlap leave nothing of either', () => {
  expect(knowing('abcdefgh', 'efghijkl').redact('<abcdefghijkl>')).toBe('<***>')
})

test('a long secret and each line of one are hidden', () => {
  const long = 'k'.repeat(5) + base64('x'.repeat(50_000)) + 'end'
  expect(knowing(long).redact(`a ${long} b`)).toBe('a *** b')
  const key = knowing('-- KEY --\nMIIEvQIBADANBgkqhkiG9w0B\nAQEFAASCBKcwggSjAgEAAoIB\n}')
  expect(key.redact('  AQEFAASCBKcwggSjAgEAAoIB }')).toBe('  *** }')
})

test('short values and public names stay', () => {
  const secrets = new Secrets()
  secrets.allow('postgres')
  secrets.add('postgres')
  secrets.add('true')
  expect(secrets.redact('postgres is true')).toBe('postgres is true')
})

test("a URL's user info is hidden without being known", () => {
  expect(knowing().redact('get https://bot:p@ss@example.com/a@b')).toBe('get https://***@example.com/a@b')
})
