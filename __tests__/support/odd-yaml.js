// Generates YAML of the odd kinds that people and templates write.
import * as fc from 'fast-check'

const one = (...choices) => fc.constantFrom(...choices)
const joined = (...parts) => fc.tuple(...parts).map((texts) => texts.join(''))
const some = (part, maxLength, between = '') => fc.array(part, { maxLength }).map((all) => all.join(between))

const WORDS = `a web y n yes No ON off oN true False ~ null Null nULL 0 -0 +1 007 0644 089 0o17 0O7 0x1F 0X_f -0x1 0b11
  0b-1 1_000 1__0 _1 1.0 1. .5 .5_0 ._5 -.5 1e3 1E-7 1e+06 1e999 1.10 1.2.3 12:30 2024-01-02 2024-01-02T03:04:05Z
  16777217.0 9007199254740993 1234567890123456789 18446744073709551616 = a#b a"b it's a:b -a - http://x/y é 😀 __proto__`
const word = one(...WORDS.split(/\s+/), 'two words', 'a\tb')
const space = one(' ', ' ', '  ', '\t', ' \t')
const anyIndent = one('\n', '\n ', '\n  ', '\n\n', '\n      ', '\n\t')
const inQuotes = fc.oneof(
  word.filter((text) => !/["']/.test(text)),
  one(' ', '#', ': ', '|', '['),
  anyIndent,
)
const escape = one(
  "\\'",
  '\\"',
  '\\\\',
  '\\/',
  '\\ ',
  '\\t',
  '\\x41',
  '\\u00e9',
  '\\N',
  '\\_',
  '\\0',
  '\\\n',
  "'",
)
const quoted = fc.oneof(
  joined(one('"'), some(fc.oneof(inQuotes, escape), 4), one('"')),
  joined(one("'"), some(fc.oneof(inQuotes, one("''", '\\', '"')), 4), one("'")),
)
const tag = one('', '', '', '', '', '', '!Ref ', '!!str ', '! ', '!!foo ', '!<tag:yaml.org,2002:str> ', '&x ')
const tagged = one(
  '!!binary aGk=',
  '!!binary 4oI=',
  '!!int "7"',
  '!!float 1',
  '!!bool yes',
  '!!null ""',
  '*base',
)
const comment = one('', '', ' # c', '\t#', ' # "it\\\'s [')
const closeComment = fc.oneof(comment, one('#c', '# "x'))
// helm picks at random between a float and an integer that give the same key.
const key = fc.oneof(
  word.filter((text) => !['1.0', '1.', '1e3'].includes(text)),
  one('a', 'b', '"a"', "'b'", '"<<"', '*name', '*name '),
)

const { flow } = fc.letrec((tie) => {
  const gap = fc.oneof(one('', ' '), joined(one('', ' # c'), anyIndent))
  const item = fc.oneof({ maxDepth: 2 }, joined(tag, word), joined(tag, quoted), tie('flow'))
  const within = (open, entry, close) =>
    joined(tag, one(open), some(joined(gap, entry, gap), 3, ','), one(close))
  return { flow: fc.oneof(within('[', item, ']'), within('{', joined(key, one(': '), item), '}')) }
})

function textBlock(indent) {
  const line = joined(
    one('\n'),
    fc.oneof(one('', indent, `${indent}    `), joined(one(`${indent}  `), blockLine)),
  )
  return joined(one('|', '>'), one('', '-', '+', '2', '2+', '-1'), closeComment, some(line, 4))
}
const blockLine = fc.oneof(word, one('"a"#c', "\\'", ' deeper', '\ttab', 'end  ', 'a # text', '---', '{'))

function value(indent, depth) {
  const inline = fc.oneof(
    joined(tag, word, comment),
    joined(word, one(`\n${indent}  `, `\n\n${indent} `), word),
    joined(tag, quoted, closeComment),
    joined(flow, closeComment),
    joined(tag, textBlock(indent)),
    tagged,
  )
  const choices = [joined(space, inline), joined(one(' '), inline), comment]
  if (depth === 0) return fc.oneof(...choices)
  const list = (at) => some(joined(one(`\n${at}-`), value(at, depth - 1)), 2)
  return fc.oneof(...choices, map(`${indent}  `, depth - 1), list(indent), list(`${indent}  `))
}

function map(indent, depth) {
  const merge = one('<<: *base', '<<: [*base, {a: 3, c: 4}]', '<<: {b: 5}')
  const entry = joined(key, one(':', ':', ' :'), value(indent, depth))
  return some(joined(one(`\n${indent}`), fc.oneof({ weight: 6, arbitrary: entry }, merge)), 3)
}

export const oddYaml = fc
  .tuple(
    one('', '', '\uFEFF', '# c\n'),
    map('', 2),
    one('\n', '\n', '\n\n', '\n...\n'),
    one('\n', '\n', '\r\n'),
  )
  .map(([start, body, end, eol]) =>
    `${start}&name base: &base {a: 1, b: 2}${body}${end}`.replaceAll('\n', eol),
  )

/** The same with one character put in or replaced. */
export const damagedYaml = fc
  .tuple(
    oddYaml,
    fc.noBias(fc.nat()),
    fc.nat(1),
    one('', ...' \t\n\r:-?#,[]{}"\'\\|>&*!%@`\u0085\u2028\uFEFF\u00A0'),
  )
  .map(([text, where, replaced, character]) => {
    const characters = [...text]
    const from = Math.min(28, characters.length - 1)
    characters.splice(from + (where % (characters.length - from)), replaced, character)
    return characters.join('').replace(/\n?$/, '\n')
  })
