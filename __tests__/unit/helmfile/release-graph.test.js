import { parseNeed, ReleaseGraph } from '../../../src/helmfile/release-graph.ts'

const release = (name, needs = [], more = {}) => ({ name, namespace: 'shop', stateFile: 'a', needs, ...more })
const names = (releases) => [...releases].map(({ name }) => name)

test.each([
  ['db', { name: 'db' }],
  ['data/db', { name: 'db', namespace: 'data' }],
  ['blue//db', { name: 'db', namespace: '', kubeContext: 'blue' }],
  [
    'arn:aws:eks:cluster/prod/data/db',
    { name: 'db', namespace: 'data', kubeContext: 'arn:aws:eks:cluster/prod' },
  ],
])('the need %s is read as helmfile reads it', (text, need) => {
  expect(parseNeed(text)).toEqual(need)
})

test('a need names the namesake in its own namespace, context and state file', () => {
  const others = [{ namespace: 'data' }, { kubeContext: 'blue' }, { stateFile: 'b' }].map((more) =>
    release('db', [], more),
  )
  const [db, web, api] = [release('db'), release('web', ['db']), release('api', ['data/db', 'blue/shop/db'])]
  const graph = new ReleaseGraph([...others, db, web, api])
  expect(graph.needs(web)).toEqual([db])
  expect(graph.needs(api)).toEqual(others.slice(0, 2))
})

test('needs reach through other releases', () => {
  const all = [
    release('c'),
    release('lone'),
    release('b', ['c']),
    release('x', ['lone']),
    release('a', ['b']),
  ]
  const [c, lone, , , a] = all
  const graph = new ReleaseGraph(all)
  expect(names(graph.withNeeds([a]))).toEqual(['a', 'b', 'c'])
  expect([graph.dependsOn(a, c), graph.dependsOn(c, a), graph.dependsOn(a, lone)]).toEqual([
    true,
    false,
    false,
  ])
})

test('a cycle ends', () => {
  const [a, b] = [release('a', ['b']), release('b', ['a'])]
  const graph = new ReleaseGraph([a, b])
  expect(graph.dependsOn(a, a)).toBe(true)
})
