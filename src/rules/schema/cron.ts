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

export const schedule: Format = (text) => {
  const plain = text.replace(/^(?:CRON_)?TZ=\S* +/, '')
  if (/^@(?:yearly|annually|monthly|weekly|daily|midnight|hourly|every [\d.+-][\d.a-zµ]*)$/.test(plain))
    return undefined
  const fields = plain.trim().split(/\s+/)
  if (fields.length !== PARTS.length)
    return 'must have five fields, from the minute to the day of the week, as in "0 3 * * *".'
  const wrong = PARTS.find((part, index) =>
    fields[index]?.split(',').some((range) => range && !isRange(range, part)),
  )
  return wrong && `has a ${wrong.name} that is not valid. Use numbers from ${wrong.least} to ${wrong.most}.`
}

function isRange(text: string, { least, most, words = [] }: (typeof PARTS)[number]): boolean {
  const [range = '', step = '1', more] = text.split('/')
  if (more !== undefined || !/^\+?\d+$/.test(step) || Number(step) === 0) return false
  if (/^[*?](?:-|$)/.test(range)) return true
  const ends = range
    .split('-')
    .map((end) => (/^\+?\d+$/.test(end) ? Number(end) : words.indexOf(end.toLowerCase())))
  const [from = -1, to = from] = ends
  return ends.length <= 2 && from >= least && to <= most && from <= to
}

export const timeZone: Format = (name) => {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name })
    return undefined
  } catch {
    return 'must be the name of a time zone, such as Europe/Paris.'
  }
}
