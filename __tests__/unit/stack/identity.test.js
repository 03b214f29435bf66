import { sha256 } from '../../../src/base/data.ts'
import { identifyStack } from '../../../src/stack/identity.ts'

/** `render` stands for the template: it gives the names of the releases from the variables. `OUT` is a program's output. */
function identify(source, render, { OUT, ...variables }) {
  const options = {
    workingDirectory: '/repo',
    env: variables,
    secretEnv: { PASSWORD: '' },
    helmfileFlags: { load: [] },
  }
  const context = { root: '/repo', env: { ...variables, GITHUB_REPOSITORY: 'acme/deploy' }, options }
  return identifyStack(context, {
    target: { file: 'helmfile.yaml', environment: 'default' },
    states: [{ file: '/repo/helmfile.yaml', environment: 'default', layers: [[{ source, data: {} }]] }],
    declarations: [],
    entries: render({ OUT, ...variables }).map((name) => ({ release: { name, namespace: '' } })),
  })
}

const PREVIEW = ['name: s3-{{ env "PR" }}', ({ PR }) => [`s3-${PR}`]]
const SUFFIXED = ['name: web{{ env "SUFFIX" }}', ({ SUFFIX = '' }) => [`web${SUFFIX}`]]
const CUT = ['name: {{ env "REF" | trunc 12 }}', ({ REF }) => [REF.slice(0, 12).replace('/', '-')]]
const HASHED = [
  'name: w-{{ env "REF" | sha256sum | trunc 6 }}',
  ({ REF }) => [`w-${sha256(REF).slice(0, 6)}`],
]
const PRINTED = ['name: web-{{ exec "./branch" list }} # 2 or 3, dev or main', ({ OUT }) => [`web-${OUT}`]]
const SHORT = ['name: web-{{ env "SHA" | trunc 7 }}', ({ SHA }) => [`web-${SHA.slice(0, 7)}`]]
const LISTED = ['name: {{ $folder }}', ({ OUT }) => OUT.split(' ')]

test.each([
  [true, ['name: s3-proxy', () => ['s3-proxy']], { REPLICAS: '3' }, { REPLICAS: '4' }],
  [true, ['name: {{ .Values.team }}-s3', () => ['shop-s3']], { REPLICAS: '3' }, {}],
  [true, PREVIEW, { PR: '13', REPLICAS: '3' }, { PR: '13', REPLICAS: '1' }],
  [true, PREVIEW, { PR: '3', REPLICAS: '3' }, { PR: '3', REPLICAS: '4' }],
  [false, PREVIEW, { PR: '3', REPLICAS: '3' }, { PR: '4', REPLICAS: '3' }],
  [false, PREVIEW, { PR: '1' }, { PR: '12' }],
  [false, SUFFIXED, {}, { SUFFIX: '-blue' }],
  [false, CUT, { REF: 'feature/abc1-login' }, { REF: 'feature/abc2-login' }],
  [true, CUT, { REF: 'feature/abc1-login' }, { REF: 'feature/abc1-logout' }],
  [true, ['name: {{ .Values.db }}', () => ['postgres']], { PASSWORD: 'postgres-1' }, { PASSWORD: 'other' }],
  [false, HASHED, { REF: 'one' }, { REF: 'two' }],
  [false, SHORT, { SHA: 'a1b2c3d4e5f6' }, { SHA: 'f6e5d4c3b2a1' }],
  [true, PRINTED, { OUT: 'feature-cart' }, { OUT: 'feature-cart' }],
  [false, PRINTED, { OUT: 'feature-cart' }, { OUT: 'feature-menu' }],
  [false, PRINTED, { OUT: '2' }, { OUT: '3' }],
  [false, PRINTED, { OUT: 'dev' }, { OUT: 'main' }],
  [false, PRINTED, { OUT: '' }, { OUT: 'blue' }],
  [true, LISTED, { OUT: 'api web' }, { OUT: 'api db web' }],
  [false, LISTED, { OUT: 'api web-1' }, { OUT: 'api web-2' }],
])('one stack is %s for %j with %j and %j', async (isSame, [source, render], ...variables) => {
  const [first, second] = await Promise.all(variables.map((given) => identify(source, render, given)))
  expect([first.matches(second.stored), second.matches(first.stored)]).toEqual([isSame, isSame])
  expect(JSON.stringify(first.stored)).not.toContain('login')
})
