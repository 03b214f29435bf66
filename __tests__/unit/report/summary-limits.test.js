import * as fc from 'fast-check'
import { marked } from 'marked'
import { printable } from '../../../src/base/log.ts'
import { renderSummary } from '../../../src/report/summary.ts'
import {
  awkwardText,
  finding,
  object,
  release,
  report,
  reportFullOf,
  times,
  upgrade,
} from '../../support/reports.js'

const COMMENT = { limit: 65_000, changesFile: 'changes.txt' }
const ENTITIES = { amp: '&', lt: '<', gt: '>', quot: '"' }

describe("users' text", () => {
  const render = (text) => {
    const full = reportFullOf(text)
    // In a folder, so that every file gets a link.
    for (const found of [...full.findings, ...full.silenced]) found.file = `a/${found.file}`
    return marked.parse(renderSummary(full, { limit: 2 ** 20, sourceUrl: 'https://example.com' }))
  }
  // Code and line breaks are how text is kept as text.
  const elements = (html) => html.match(/<\/?[^\s>]+/g).filter((tag) => !/^<\/?(?:code|pre|br|p)$/.test(tag))
  const squeezed = (text) => text.replace(/[\s`]/g, '')
  const textIn = (html) =>
    squeezed(
      html
        .replace(/<[^>]*>/g, '')
        .replace(/&(?:#(\d+)|(\w+));/g, (_, code, name) => ENTITIES[name] ?? String.fromCharCode(code ?? 32)),
    )
  const plain = render('MARK')

  test('makes no element, mention, reference or emoji, and survives wherever it stands', async () => {
    await fc.assert(
      fc.property(awkwardText, (text) => {
        // Not empty, and with no unfinished colour code that would take the next character with it.
        fc.pre(printable(text).trim() !== '' && printable(`${text}z`).endsWith('z'))
        const html = render(text)
        expect(elements(html)).toEqual(elements(plain))
        expect(html.replace(/<code[^]*?<\/code>|<[^>]*>|&#\d+;/g, ' ')).not.toMatch(
          /[@#$]|:tada:|\bGH-7|\bdeadbeef0\b/,
        )
        expect(html).not.toMatch(/(?![\t\n])[\p{Cc}\p{Cf}]/u)
        expect(textIn(html)).toBe(textIn(plain).replaceAll('MARK', () => squeezed(printable(text))))
      }),
      { seed: 1, numRuns: 300 },
    )
  })
})

describe('the size limit', () => {
  const diffOf = (lines, width) => times(lines, (index) => `+${index} ${'é'.repeat(width)}`).join('\n')
  const changing = (name, objects) => release(name, 'upgrade', { change: upgrade(objects) })
  const small = changing('small', [object('little', { diff: '-a: 1\n+a: 2' })])

  test('cuts long lines before anything else', () => {
    const releases = [changing('big', [object('wide', { diff: diffOf(5, 27_000) })]), small]
    const text = renderSummary(report({ releases }), COMMENT)
    expect(text).toContain('size limit: 5 long lines. Every diff is in `changes.txt`')
    expect(text).toContain('+4 é')
  })

  test('then cuts large objects, and leaves small ones whole', () => {
    const releases = [
      changing(
        'big',
        times(40, (index) => object(`long-${index}`, { diff: diffOf(500, 20) })),
      ),
      small,
    ]
    const text = renderSummary(report({ releases }), COMMENT)
    expect(text).toContain('size limit: 40 large diffs.')
    expect(text).toContain('ConfigMap/long-39')
    expect(text).toContain('-a: 1\n+a: 2')
    expect(text.length).toBeGreaterThan(20_000)
  })

  test('still names each of 3,000 releases and shows the first of 3,000 errors', () => {
    const releases = times(3000, (index) => ({ ...small, name: `r${index}` }))
    const text = renderSummary(
      report({ releases, findings: times(3000, (line) => finding({ line })), planDigest: 'sha256:abc' }),
      COMMENT,
    )
    expect(new Set(text.match(/shop\/r\d+/g)).size).toBe(3000)
    expect(text).toMatch(/no version 1\.2\.9[^]*\d+ findings[^]*sha256:abc/)
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(COMMENT.limit)
  })

  test('is not used up by one endless name or version', () => {
    expect(renderSummary(reportFullOf('x'.repeat(70_000)), COMMENT)).toMatch(
      /\| Release[^]*```diff[^]*Plan digest/,
    )
  })

  test('holds for any report, with every fold closed', async () => {
    const amount = fc.constantFrom(0, 1, 7, 120)
    const limit = fc.constantFrom(0, 20, 600, 3000, 20_000, 65_000)
    await fc.assert(
      fc.property(
        awkwardText,
        fc.constantFrom(1, 50),
        amount,
        amount,
        limit,
        (text, repeats, many, others, limit) => {
          const full = reportFullOf(text.repeat(repeats))
          const grow = (field, length) => ({
            [field]: times(length, (index) => full[field][index % full[field].length]),
          })
          const grown = [
            grow('releases', many),
            ...['findings', 'silenced', 'unchecked', 'environments', 'clusters'].map((field) =>
              grow(field, others),
            ),
          ]
          const markdown = renderSummary(Object.assign({ ...full }, ...grown), { limit })
          expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(limit)
          const html = marked.parse(markdown)
          expect(html.split('<details').length).toBe(html.split('</details>').length)
        },
      ),
      { seed: 1, numRuns: 30 },
    )
  })
})
