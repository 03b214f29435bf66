import * as fc from 'fast-check'
import { inert } from '../../../src/base/log.ts'
import { awkwardText, holdsCommand } from '../../support/reports.js'

test.each([
  ['::error::x', ': :error::x'],
  [' \t\u00a0::add-mask::x', ' \t\u00a0: :add-mask::x'],
  ['50%\r::stop-commands::x\r\nend', '50%\n: :stop-commands::x\nend'],
  ['see ##[error]x', 'see ## [error]x'],
  [':\x1b[0m:error::x #\u200b#[group]', ': :error::x ## [group]'],
  ['\x1b[1;31mred\x1b[0m \x1b]8;;http://example.com\x07link\x1b]8;;\x07\x08', 'red link'],
])('%j is printed as %j', (text, printed) => {
  expect(inert(text)).toBe(printed)
})

test('ordinary output is left as it is', () => {
  const text = 'Error: dial tcp [::1]:443\n\tat std::map # [1] é 日本 😀\n\n'
  expect(inert(text)).toBe(text)
})

test('no text holds a command or a control code afterwards, and its words remain', async () => {
  await fc.assert(
    fc.property(awkwardText, (text) => {
      const printed = inert(text)
      expect(holdsCommand(printed)).toBe(false)
      expect(printed).not.toMatch(/(?![\t\n])\p{Cc}/u)
      expect(printed.match(/word|error/g)).toEqual(text.match(/word|error/g))
      expect(inert(printed)).toBe(printed)
    }),
    { seed: 1, numRuns: 1000 },
  )
})
