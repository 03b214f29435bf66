import * as fc from 'fast-check'
import { parseImage } from '../../../../src/charts/registry/image.ts'
import { check, checkObjects, deployment, only, release } from '../../../support/checks.js'

const HEX = 'ab'.repeat(32)

describe('image-invalid', () => {
  test.each([
    ['web:4.417302e+06', 'Put the tag in quotes', 'web:4417302'],
    ['acme/Web:1', 'lower case', 'Acme.test/web:V1'],
    ['web:1.2.0+build5', 'cannot hold "+"', 'web:1.2.0_build5'],
    ['web:v1:v1', 'only once', 'registry.test:5000/web:v1'],
    ['https://registry.test/web:1', 'Remove the scheme', 'localhost/web'],
    [`web:sha256:${HEX}`, 'Write "@"', `web@sha256:${HEX}`],
    [`web@${HEX}`, '64 hexadecimal', `web:1@sha256:${HEX}`],
    ['web@sha256:ab', '64 hexadecimal', `web@sha512:${HEX}${HEX}`],
    ['map[repository:web tag:1]', 'one text', 'a/b__c/d--e.f'],
    ['web:{{ .Chart.AppVersion }}', 'placeholder', '[::1]:5000/web'],
    ['web:${TAG}', 'placeholder', 'web:_1'],
    ['web:1\n', 'white space', 'web:1'],
    ['web:feature/login', 'registry/repository:tag', 'web:feature-login'],
    [`web:${'a'.repeat(129)}`, 'more than 128', `web:${'a'.repeat(128)}`],
  ])('refuses %j', (image, text, healthy) => {
    expect(checkObjects([deployment({ image })])).toEqual(only('error', 'image-invalid', text))
    expect(checkObjects([deployment({ image: healthy })])).toEqual([])
  })

  test.each([
    ['web:4.417302e+06', { repository: 'web', tag: 4417302 }, 'tag'],
    ['acme/Web:1', { repository: 'acme/Web', tag: '1' }, 'repository'],
    ['https://registry.test/web:1', { registry: 'https://registry.test', tag: '1' }, 'registry'],
    ['web:v1:v2', { repository: 'web:v1' }, 'repository'],
  ])('lands %s on the part that is wrong', (image, given, key) => {
    const values = { image: given, replicas: 1 }
    expect(check([release('web', [deployment({ image })], { values })])).toMatchObject([
      { valuesPath: ['image', key] },
    ])
  })

  test('shows no login', () => {
    const [{ message }] = checkObjects([deployment({ image: 'ci:hunter2@registry.test/web' })])
    expect(message).not.toContain('hunter2')
  })

  test('is a warning when no pod starts', () => {
    const body = deployment({ image: 'Web' })
    expect(checkObjects([{ ...body, spec: { ...body.spec, replicas: 0 } }])).toEqual(
      only('warning', 'image-invalid'),
    )
  })
})

describe('parseImage', () => {
  test.each([
    ['nginx', 'docker.io', 'library/nginx', 'latest'],
    ['index.docker.io/nginx:1', 'docker.io', 'library/nginx', '1'],
    ['acme/web:1', 'docker.io', 'acme/web', '1'],
    [`localhost:5000/web:1@sha256:${HEX}`, 'localhost:5000', 'web', `sha256:${HEX}`],
  ])('fills in the defaults of %s', (text, registry, repository, version) => {
    expect(parseImage(text)).toEqual({ registry, repository, version })
  })

  test("accepts just what the reference's grammar does", () => {
    const label = '(?:[a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9])'
    const part = '[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*'
    const grammar = new RegExp(
      `^(?:${label}(?:\\.${label})*(?::\\d+)?/)?${part}(?:/${part})*(?::\\w[\\w.-]{0,127})?(?:@sha256:${HEX})?$`,
    )
    const piece = fc.constantFrom(
      'a',
      'b1',
      'web',
      '5',
      'X',
      '.',
      '-',
      '_',
      '/',
      '/',
      ':',
      '+',
      `@sha256:${HEX}`,
    )
    const agrees = (pieces) => {
      const text = pieces.join('')
      fc.pre(!text.includes(HEX) || text.endsWith(HEX))
      expect([text, 'registry' in parseImage(text)]).toEqual([text, grammar.test(text)])
    }
    fc.assert(fc.property(fc.array(piece, { minLength: 1, maxLength: 7 }), agrees), {
      seed: 14,
      numRuns: 5000,
    })
  })
})
