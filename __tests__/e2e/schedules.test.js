// The check of a CronJob's schedule and time zone against a real API server, in both directions.
import * as fc from 'fast-check'
import { startCluster } from '../support/cluster.js'
import { askServer, change, predict } from '../support/mutations.js'

let cluster
beforeAll(async () => {
  cluster = await startCluster()
})
afterAll(() => cluster.stop())

const words = (text) => fc.constantFrom(...text.split(/\s+/))
const mostly = (usual, rare) =>
  fc.oneof({ weight: 12, arbitrary: fc.constant(usual) }, fc.constantFrom(...rare))
const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(''))
const some = (part, maxLength, between = '') =>
  fc.array(part, { minLength: 1, maxLength }).map((all) => all.join(between))

const amount = words(
  '0 1 5 90 007 1.5 .5 1. . 1.2.3 1e3 2562047 2562048 9223372036854775807 9223372036854775808',
)
const unit = fc.oneof(
  words('ns us \u00B5s \u03BCs ms s m h'),
  words('ns s m h d H sec'),
  mostly('m', ['', ' ']),
)
const every = joined(
  mostly('@every ', ['@every', '@every  ', '@Every ', ' @every ']),
  mostly('', ['-', '+', '--']),
  fc.oneof({ weight: 8, arbitrary: some(joined(amount, unit), 2) }, amount),
)
const descriptor = joined(
  mostly('', [' ']),
  words('@yearly @annually @monthly @weekly @daily @midnight @hourly @reboot @Daily @minutely @every @'),
  mostly('', [' ', '\n', ' 5']),
)
const end = words('0 1 2 5 6 7 12 13 23 24 31 32 59 60 +3 03 * ? jan DEC Sun sat L 1.5')
const range = joined(
  fc.oneof(end, end, some(end, 2, '-'), mostly('1-5', ['', '-1', '1-', '1-2-3'])),
  fc.oneof(mostly('', ['/']), mostly('/2', ['/0', '/+2', '/-1', '/99', '/a', '/2/2', `/${2n ** 63n}`])),
)
const fields = fc
  .tuple(
    some(range, 2, ','),
    fc.nat(4),
    mostly(5, [4, 6]),
    mostly(' ', ['\t', '  ', '\u0085', '\u00A0', '\uFEFF']),
  )
  .map(([field, at, length, gap]) =>
    Array.from({ length }, (_, index) => (index === at ? field : '*')).join(gap),
  )
const zone = fc
  .tuple(
    fc.oneof(
      words(`UTC Etc/UTC GMT Etc/GMT+5 Etc/GMT-14 Etc/GMT+15 GMT+0 GMT+1 CET EST EST5EDT PST8PDT GB NZ-CHAT W-SU PRC Zulu
        Japan US/Eastern Asia/Kolkata Europe/Kyiv Australia/ACT Mexico/BajaSur America/Argentina/Buenos_Aires`),
      words('PST IST JST ACT CEST Local +01:00 -0500 SystemV/EST5 Europe Europe/ Mars/Olympus ../UTC'),
      words(`Europe/Paris Europe/Isle_of_Man America/Port-au-Prince Africa/Dar_es_Salaam Antarctica/McMurdo`),
    ),
    fc.constantFrom('toString', 'toString', 'toString', 'toLowerCase', 'toUpperCase'),
  )
  .map(([name, spell]) => name[spell]())

async function judge(spec) {
  const object = change('CronJob', spec)
  const { refusal } = await askServer(cluster, object, false)
  const found = predict(object, false, cluster.version).filter(({ rule }) => rule === 'invalid-field')
  return { refusal, severities: found.map(({ severity }) => severity) }
}

test.each([
  ['durations', 'spec.schedule', every, ['@every 5', '@every 0', '@every -9223372036854775808ns']],
  ['descriptors', 'spec.schedule', descriptor, []],
  ['steps and ranges', 'spec.schedule', fields, []],
  ['time zones', 'spec.timeZone', zone, []],
])('they agree on %s', async (_, path, texts, examples) => {
  const sample = await fc.sample(texts, { seed: 5, numRuns: Number(process.env.SCHEDULE_CASES ?? 150) })
  const [wrong, refused, accepted] = [[], [], []]
  for (const text of new Set([...examples, ...sample])) {
    const { refusal, severities } = await judge({ [path]: text })
    ;(refusal ? refused : accepted).push(text)
    if (severities.includes('error') !== Boolean(refusal)) wrong.push({ text, refusal })
  }
  expect(wrong).toEqual([])
  expect(Math.min(refused.length, accepted.length)).toBeGreaterThan(5)
})

// The server lets a CronJob keep a zone that its schedule has already, unless it could never have been right.
test.each([
  ['TZ=UTC 0 3 * * *', undefined, 'warning'],
  ['CRON_TZ=Europe/Paris @every 5m ', undefined, 'warning'],
  ['CRON_TZ=Europe/Pari 0 3 * * *', undefined, 'error'],
  ['TZ=UTC @every 5', undefined, 'error'],
  ['TZ=UTC 0 3 * * *', 'UTC', 'error'],
])(
  'a new CronJob with the schedule %j and the time zone %s is refused',
  async (schedule, timeZone, worst) => {
    const { refusal, severities } = await judge({ 'spec.schedule': schedule, 'spec.timeZone': timeZone })
    expect(refusal).toContain('spec.schedule')
    expect(severities.sort()[0]).toBe(worst)
  },
)
