// The pages of the manual, and the examples in them.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { marked } from 'marked'
import { ROOT } from './bed.js'

export const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...['docs', 'examples'].flatMap((top) =>
    readdirSync(join(ROOT, top), { recursive: true })
      .filter((path) => path.endsWith('.md'))
      .map((path) => join(top, path)),
  ),
]

/** The Markdown tokens of one type, at any depth. */
export function findTokens(page, type) {
  const found = []
  marked.walkTokens(marked.lexer(readFileSync(join(ROOT, page), 'utf8')), (token) => {
    if (token.type === type) found.push(token)
  })
  return found
}

export function findExamples(page, language) {
  return findTokens(page, 'code').flatMap(({ lang, text }) => (lang === language ? `${text}\n` : []))
}
