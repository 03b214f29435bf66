// Users' text as GitHub Markdown that shows just that text. GitHub finds mentions, references and emoji
// after it has undone backslashes and entities, so only code keeps them from acting.
import { oneLine, printable, shorten } from '../base/log.ts'

/** Longer than any name that Kubernetes accepts, with its kind and namespace. */
const MAX_NAME = 400
const ORDINARY = /^[\p{L}\p{N}\p{M}.,:;!?'"()/%=+…’-]+$/u
/** Ordinary characters that still make a link, an emoji, or a reference to a commit or an issue. */
const ACTIVE = /:\/\/|www\.|:[\w+-]+:|\b[\da-f]{7,}\b|\bgh-\d/i

/** Safe in a table cell too. */
export function code(text: string): string {
  return spans(shorten(oneLine(text), MAX_NAME))
}

/** A version or the like, as running text of a bounded length. */
export function phrase(text: string): string {
  return prose(shorten(text, MAX_NAME))
}

function spans(text: string): string {
  const span = (part: string) => {
    const ticks = '`'.repeat(longestTicks(part) + 1)
    return ticks.length > 1 ? `${ticks} ${part} ${ticks}` : part && `\`${part}\``
  }
  // A bar ends a table cell even inside code, and renderers disagree on how to escape it there.
  return text.split('|').map(span).join('&#124;')
}

/** One line of running text, in which each word that could act is set as code. */
export function prose(text: string): string {
  const word = (text: string) => {
    if (ORDINARY.test(text) && !ACTIVE.test(text)) return text
    const [, quoted, rest = ''] = /^`([^`]+)`([.,:;]?)$/.exec(text) ?? /^(.+)([.,;])$/.exec(text) ?? []
    return spans(quoted ?? text) + rest
  }
  return oneLine(text)
    .replace(/\S+/g, word)
    .replace(/^(?:[+=:-]|\d(?=\d*[.)](?: |$)))/, (marker) => `&#${marker.charCodeAt(0)};`)
}

/** Running text, with the lines after the first in a block when they look like a tool's output. */
export function paragraph(text: string): string {
  const [first = '', ...rest] = printable(text).trim().split('\n')
  if (rest.length > 3 || rest.some((line) => /^\s+\S/.test(line)))
    return `${prose(first)}\n\n${fence(rest.join('\n'))}`
  return [first, ...rest].map(prose).filter(Boolean).join('<br>')
}

export function fence(text: string, language = 'text'): string {
  const body = printable(text)
  const ticks = '`'.repeat(Math.max(3, longestTicks(body) + 1))
  return `${ticks}${language}\n${body}\n${ticks}`
}

function longestTicks(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0)
}

/** For the title of a fold, where Markdown is not read. */
export function htmlCode(text: string): string {
  return `<code>${escapeHtml(shorten(oneLine(text), MAX_NAME))}</code>`
}

/** The empty paragraph keeps the body from touching the title, and the definition list indents it. */
export function fold(titleHtml: string, body: string, open = false): string {
  return `<details${open ? ' open' : ''}><summary>${titleHtml}</summary><p></p><dl><dd>\n\n${body}\n\n</dd></dl></details>`
}

/** As HTML, because a bracket in a file's name would end a Markdown link. */
export function link(markdown: string, url: string | undefined): string {
  return url ? `<a href="${escapeHtml(oneLine(url))}">${markdown}</a>` : markdown
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`)
}

/** A heading that ends in `:` is that of a column of numbers. */
export function table(headings: string[], rows: string[][]): string {
  const rule = headings.map((heading) => (heading.endsWith(':') ? '--:' : ':--'))
  const titles = headings.map((heading) => heading.replace(/:$/, ''))
  return [titles, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

export function bullets(lines: string[]): string {
  return lines.map((line) => `- ${line}`).join('\n')
}

export function blocks(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n')
}
