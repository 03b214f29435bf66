// A CronJob's schedule, as the server reads it with github.com/robfig/cron. The cron libraries for
// JavaScript take more than that one does, such as seconds, "L" and 7 for Sunday.
import type { Format } from './formats.ts'

const MONTHS = ['', 'jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec']
const PARTS = [
  { name: 'minute', least: 0, most: 59 },
  { name: 'hour', least: 0, most: 23 },
  { name: 'day of the month', least: 1, most: 31 },
  { name: 'month', least: 1, most: 12, words: MONTHS },
  { name: 'day of the week', least: 0, most: 6, words: ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'] },
]
/** In nanoseconds. Micro has two signs. */
const UNITS = { ns: 1, us: 1e3, '\u00B5s': 1e3, '\u03BCs': 1e3, ms: 1e6, s: 1e9, m: 60e9, h: 3600e9 }
const DURATION_PART = new RegExp(`(?=\\.?\\d)(\\d*)(\\.\\d*)?(${Object.keys(UNITS).join('|')})`, 'gy')
const MAX_INT64 = 2n ** 63n - 1n
/** The words of the time zone database that are written in capitals. */
const ABBREVIATION = /^(?:US|GB|NZ|W|SU|PRC|RO[CK]|UTC|UCT|GMT|[CEMW]ET|[CEHMP]ST|[CEMP]DT|CHAT|ACT|LHI|NSW)$/
/** Node knows these from ICU and ECMAScript, and the time zone database does not. */
const NOT_IN_DATABASE = /^(?:[+\u2212-]|SystemV\/|(?:ACT|[CP]ST|US\/Pacific-New|Canada\/East-Saskatchewan)$)/

export const schedule: Format = (text) => {
  const [, zone, rest] = /^(?:CRON_)?TZ=([^ ]*) (.*)/s.exec(text) ?? []
  if (zone && zone !== 'Local' && timeZone(zone)) return 'names a time zone that does not exist.'
  const plain = rest?.trim() ?? text
  if (/^@(?:yearly|annually|monthly|weekly|daily|midnight|hourly)$/.test(plain)) return undefined
  if (plain.startsWith('@every '))
    return isDuration(plain.slice('@every '.length))
      ? undefined
      : 'must give @every a duration with its unit, as in "@every 5m" or "@every 1h30m".'
  const fields = plain.match(/\P{White_Space}+/gu) ?? []
  if (fields.length !== PARTS.length)
    return 'must have five fields, from the minute to the day of the week, as in "0 3 * * *".'
  const wrong = PARTS.find((part, index) =>
    fields[index]?.split(',').some((range) => range && !isRange(range, part)),
  )
  return wrong && `has a ${wrong.name} that is not valid. Use numbers from ${wrong.least} to ${wrong.most}.`
}

function isRange(text: string, { least, most, words = [] }: (typeof PARTS)[number]): boolean {
  const [range = '', step = '1', more] = text.split('/')
  if (more !== undefined || !/^\+?\d+$/.test(step) || Number(step) === 0 || BigInt(step) > MAX_INT64)
    return false
  if (/^[*?](?:-|$)/.test(range)) return true
  const ends = range
    .split('-')
    .map((end) => (/^\+?\d+$/.test(end) ? Number(end) : words.indexOf(end.toLowerCase())))
  const [from = -1, to = from] = ends
  return ends.length <= 2 && from >= least && to <= most && from <= to
}

/** As Go's time.ParseDuration has it. */
function isDuration(text: string): boolean {
  const unsigned = text.replace(/^[-+]/, '')
  let [length, nanoseconds] = [0, 0n]
  for (const [part, whole = '', fraction = '', name] of unsigned.matchAll(DURATION_PART)) {
    const unit = UNITS[name as keyof typeof UNITS]
    length += part.length
    nanoseconds += BigInt(whole) * BigInt(unit) + BigInt(Math.trunc(Number(`0${fraction}`) * unit))
  }
  const fits = nanoseconds <= MAX_INT64 + (text.startsWith('-') ? 1n : 0n)
  return unsigned === '0' || (length > 0 && length === unsigned.length && fits)
}

export const timeZone: Format = (name) =>
  isTimeZone(name) ? undefined : 'must be the name of a time zone, such as Europe/Paris.'

/** The server minds the case of a name. Node does not, and tells the right case only of a zone's main name. */
function isTimeZone(name: string): boolean {
  let main: string
  try {
    main = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone
  } catch {
    return false
  }
  if (NOT_IN_DATABASE.test(name)) return false
  if (main.toLowerCase() === name.toLowerCase()) return main === name
  return (name.match(/[a-z]+/gi) ?? []).every((word) =>
    ABBREVIATION.test(word.toUpperCase())
      ? ABBREVIATION.test(word)
      : name.length > 3 && /^(?:(?:[A-Z][a-z]+)+|of)$/.test(word),
  )
}
