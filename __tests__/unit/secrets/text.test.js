import { parseManifests } from '../../../src/base/manifest.ts'
import { hideUserInfo, Secrets } from '../../../src/base/secrets/secrets.ts'
import { harvestObjects } from '../../../src/helm/harvest-secrets.ts'
import { buildHunks } from '../../../src/report/diff/differences.ts'
import { mayShowField, redactedLines } from '../../../src/secrets/fields.ts'
import { hideInLines, hideQuoted, redactOutput } from '../../../src/secrets/text.ts'

const diff = (before, after, secrets = new Secrets(), owner = 'web') =>
  buildHunks(...redactedLines(before, after, secrets, owner))

function holding(stringData, owner) {
  const secrets = new Secrets()
  harvestObjects(secrets, parseManifests(JSON.stringify({ kind: 'Secret', stringData })), owner)
  return secrets
}

test.each([
  'requirepass X',
  '  masterauth "X and more" # why',
  'proxy_set_header Authorization "Bearer X";',
  'machine example.com login bot password X',
  "CREATE USER app WITH PASSWORD 'X' LOGIN;",
  '<password>X</password>',
  '<db><password encrypted="no"><![CDATA[X]]></password></db>',
  '<password>\n  X\n</password>',
  '<property name="db.password" value="X"/>',
  '<entry key="apiKey">X</entry>',
  '<name>fs.secret.key</name>\n<value>X</value>',
  'api_keys:\n  - first\n  - X',
  'api_keys:\n- X',
  'tokens = [\n  "X",\n]',
  '"apiKeys": [\n"X"\n]',
  'passwords:\n  admin: X',
  'url = postgres://app:a/X@db/app',
  'url = redis://:12/#X?@cache:6379',
  'db = app:X@tcp(db:3306)/app',
])('a config file hides the secret in %j, and shows the lines around it', (text) => {
  const file = (x, level) => ({
    data: { file: `before ${level}\n${text.replace('X', x)}\nafter ${level}\n` },
  })
  const shown = diff(file('OLD-MARK', 'info'), file('NEW-MARK', 'debug'))
  expect(shown).not.toContain('MARK')
  expect(shown).toMatch(/\+ +before debug[^]*\+ +after debug/)
})

test.each([
  'PasswordAuthentication no',
  'password_file /run/secrets/db',
  'kubectl get secret tls-1',
  '# Enter the password here',
  'The password must have eight characters',
  '<passwordPolicy>strict</passwordPolicy>',
  'max_tokens: 4096',
  'password:\n  secretKeyRef:\n    name: db\n    key: word',
  'oci://registry.example.com:5000/app@sha256:abc',
  'git::https://git.example.com:8443/team/repo.git@charts?ref=1',
  'http://localhost:8080/@scope/package',
])('%j stays as it is', (text) => {
  expect(hideUserInfo(hideInLines(text.split('\n')).join('\n'))).toBe(text)
})

describe('a Secret that holds everyday words', () => {
  const words = { region: 'eu-west-1', cache: 'memory', password: 'limits', host: 'db.example.com' }
  const pod = (tag, memory) => ({
    image: `1.dkr.ecr.eu-west-1.amazonaws.com/app:${tag}`,
    resources: { limits: { memory } },
  })

  test.each(['db', 'web'])('of %s blanks no tag and no field name', (owner) => {
    const shown = diff(pod('1.0', '256Mi'), pod('1.1', '25Mi'), holding(words, owner))
    expect(shown).not.toContain('***')
    expect(shown).toMatch(/eu-west-1.amazonaws.com\/app:1.1[^]*limits:[^]*memory: 25Mi/)
  })

  test('hides them in its own release and in messages, and a password everywhere', () => {
    const secrets = holding(words, 'db')
    const object = { a: 'eu-west-1', b: '--host=db.example.com', c: 'limits' }
    expect(diff({}, object, secrets, 'web')).toMatch(/a: eu-west-1\n.*b: --host=db.example.com\n.*c: \*\*\*/)
    expect(diff({}, object, secrets, 'db')).not.toMatch(/eu-west|example|limits/)
    expect(secrets.redact('got "memory" for requests.memory.')).toBe('got "***" for requests.memory.')
  })

  test('keeps the tag of an image whose whole registry it holds', () => {
    const secrets = holding({ registry: '1.dkr.ecr.eu-west-1.amazonaws.com' }, 'db')
    expect(diff(pod('1.0', 1), pod('1.1', 1), secrets)).toMatch(/\/app:1.0"\n.*\/app:1.1"/)
  })
})

test.each([
  [
    String.raw`cannot patch "a" with kind Secret:  "" is invalid: patch: Invalid value: "{\"data\":{\"added\":\"MARK\"},\"kind\":\"Secret\"}": json: cannot unmarshal number`,
    'cannot patch "a" with kind Secret:  "" is invalid: patch: Invalid value: ***: json: cannot unmarshal number',
  ],
  ['patch: Invalid value: "map[data:map[added:MARK', 'patch: Invalid value: ***'],
  [
    '.stringData.pin: expected string, got &value.valueUnstructured{Value:4711}',
    '.stringData.pin: expected string, got ***',
  ],
  ['in map[apiVersion:v1 data:map[a:MARK] kind:Secret]\nnext', 'in map[apiVersion:v1 data:***\nnext'],
])('an error that repeats an object hides it: %s', (message, shown) => {
  expect(hideQuoted(message)).toBe(shown)
  expect(hideQuoted(shown)).toBe(shown)
})

test('a message hides a cut, another case and a hash of a secret from a store', () => {
  const secrets = new Secrets()
  secrets.addParts('password-Zq7xK2mP9vLw')
  expect(secrets.redact('bad "zq7xk2mp9" for password')).toBe('bad "***" for password')
})

test('a field may be shown unless its place, its name, its value or its release says otherwise', () => {
  const secrets = holding({ a: 'hunter22' }, 'db')
  const [web, vaulted] = ['web', 'vaulted'].map((name) => ({ name, namespace: '', environment: 'default' }))
  secrets.markStore(vaulted)
  const object = { spec: { replicas: 2, a: 'hunter22', env: [{ name: 'TOKEN', value: 'x1' }], b: 'pwd=x' } }
  const ask = (...path) => mayShowField(secrets, web, object, ['spec', ...path])
  expect([ask('replicas'), ask('env', 0, 'name')]).toEqual([true, true])
  expect([ask('a'), ask('b'), ask('env', 0, 'value'), ask('env'), ask()]).not.toContain(true)
  expect(mayShowField(secrets, web, { kind: 'Secret', data: { a: 'b' } }, ['data', 'a'])).toBe(false)
  const ofVaulted = (spec) => mayShowField(secrets, vaulted, { spec }, ['spec'])
  expect([{ replicas: 2 }, { memory: '1Gi' }].map(ofVaulted)).toEqual([true, true])
  expect([{ port: 2 }, { memory: 'x7Qp' }].map(ofVaulted)).toEqual([false, false])
})

test("a pod's output hides what is named a secret", () => {
  expect(redactOutput('up\nlogin password=x1\n-----BEGIN PRIVATE KEY-----\nMIIE\n-----END')).toBe(
    'up\nlogin password=***\n-----BEGIN PRIVATE KEY-----\n***\n-----END',
  )
})

test.each([
  ['a terminal', (lines) => lines.join('\r\n')],
  ['a YAML dump', (lines) => lines.join('\n    ')],
  ['a logger that prefixes each line', (lines) => lines.join('\n12:00:01 INFO ')],
  ['a JSON logger', (lines) => JSON.stringify({ msg: lines.join('\n') })],
  ['a terminal, and cut off', (lines) => lines.slice(0, -1).join('\r\n')],
])('a private key is hidden when it is printed by %s', (_, print) => {
  const body = ['MIIEvQIBADANBgkqhkiG9w0BAQEFAASC', 'BKcwggSjAgEAAoIBAQC7+/VJTUt9Us8c']
  const key = ['-----BEGIN RSA PRIVATE KEY-----', ...body, '-----END RSA PRIVATE KEY-----']
  const shown = redactOutput(`loading\n${print(key)}\nit failed`)
  expect(body.filter((line) => shown.includes(line))).toEqual([])
  expect(shown).toMatch(/^loading\n[^]*\nit failed$/)
})
