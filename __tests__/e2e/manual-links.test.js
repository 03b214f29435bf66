import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { ROOT } from '../support/bed.js'
import { findTokens, PAGES } from '../support/manual.js'

/** As GitHub makes them: a heading that repeats gets a number. */
function listAnchors(page) {
  const slugs = findTokens(page, 'heading').map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  )
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length
    return earlier > 0 ? `${slug}-${earlier}` : slug
  })
}

function listLinks(page) {
  const inMarkdown = ['link', 'image'].flatMap((type) => findTokens(page, type)).map(({ href }) => href)
  const inHtml = findTokens(page, 'html').flatMap(
    ({ text }) => text.match(/(?<=\b(?:src|srcset|href)=")[^"]+/g) ?? [],
  )
  return [...inMarkdown, ...inHtml]
    .filter((href) => !URL.canParse(href))
    .map((href) => {
      const [path, anchor] = href.split('#')
      return { href, target: path ? join(dirname(page), path) : page, anchor }
    })
}

const ANCHORS = new Map(PAGES.map((page) => [page, listAnchors(page)]))

test.each(PAGES)('each relative link and anchor of %s resolves', (page) => {
  const broken = listLinks(page).filter(({ target, anchor }) =>
    anchor ? !ANCHORS.get(target)?.includes(anchor) : !existsSync(join(ROOT, target)),
  )
  expect(broken.map(({ href }) => href)).toEqual([])
})

test('the README links to every page of docs/', () => {
  const linked = listLinks('README.md').map(({ target }) => target)
  expect(PAGES.filter((page) => page.startsWith('docs/') && !linked.includes(page))).toEqual([])
})
