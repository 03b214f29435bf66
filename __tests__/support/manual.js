// The pages of the manual, and the examples in them.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { marked } from 'marked'
import { ROOT } from './bed.js'

export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'CONTRIBUTING.md',
  ...['docs', 'examples'].flatMap((top) =>
    readdirSync(join(ROOT, top), { recursive: true })
      .filter((path) => path.endsWith('.md'))
      .map((path) => join(top, path)),
  ),
]

/** The Markdown tokens of these types, at any depth. */
export function findTokens(page, ...types) {
  const found = []
  marked.walkTokens(marked.lexer(readFileSync(join(ROOT, page), 'utf8')), (token) => {
    if (types.includes(token.type)) found.push(token)
  })
  return found
}

/** Each code block, with the `section` that it stands in: the nearest heading above it. */
export function findBlocks(page) {
  let section
  return findTokens(page, 'heading', 'code').flatMap(({ type, lang, text }) => {
    if (type === 'code') return { page, section, language: lang, text: `${text}\n` }
    section = text
    return []
  })
}

export const findSection = (page, title) => findBlocks(page).filter(({ section }) => section === title)

export function findExamples(page, language) {
  return findBlocks(page).flatMap((block) => (block.language === language ? block.text : []))
}
