// Draws a job summary as GitHub would: node scripts/screenshot.js summary.md out.png [--dark]
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { marked } from 'marked'

const WIDTH = 900
const MAX_HEIGHT = 8000
const SCALE = 1.5

function pageOf(markdown, theme) {
  const css = readFileSync(
    new URL(import.meta.resolve(`github-markdown-css/github-markdown-${theme}.css`)),
    'utf8',
  )
  const body = marked
    .parse(markdown)
    .replace(/<blockquote>\n<p>\[!(\w)(\w+)\]\n([^]*?)<\/blockquote>/g, (_, first, rest, text) => {
      const kind = (first + rest).toLowerCase()
      const title = `<p class="markdown-alert-title">${first}${rest.toLowerCase()}</p>`
      return `<div class="markdown-alert markdown-alert-${kind}">${title}<p>${text}</div>`
    })
    .replace(/(?<=<code class="language-diff">)[^<]*/g, (diff) =>
      diff.replace(
        /^[-+@].*/gm,
        (line) => `<span class="pl-${{ '-': 'md', '+': 'mi1', '@': 'mdr' }[line[0]]}">${line}</span>`,
      ),
    )
  return `<!doctype html><meta charset="utf-8">
    <meta http-equiv="content-security-policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'nonce-measure'">
    <style>${css} body.markdown-body { box-sizing: border-box; width: ${WIDTH}px; padding: 24px 32px; font-size: 14px }</style>
    <script nonce="measure">onload = () => (document.title = 'height ' + document.body.offsetHeight)</script>
    <body class="markdown-body">${body}</body>`
}

function chromium(folder, ...flags) {
  const quiet =
    '--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync --hide-scrollbars'
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const page = pathToFileURL(join(folder, 'page.html')).href
  const all = [...quiet.split(' '), ...asRoot, `--user-data-dir=${join(folder, 'profile')}`, ...flags, page]
  return execFileSync('chromium', all, {
    encoding: 'utf8',
    stdio: 'pipe',
    maxBuffer: 2 ** 26,
    timeout: 120_000,
  })
}

const [summary, picture, ...extra] = process.argv.slice(2).filter((argument) => argument !== '--dark')
if (!picture || extra.length > 0) {
  console.error('Usage: node scripts/screenshot.js summary.md out.png [--dark]')
  process.exit(2)
}

const folder = mkdtempSync(join(tmpdir(), 'screenshot-'))
try {
  const theme = process.argv.includes('--dark') ? 'dark' : 'light'
  writeFileSync(join(folder, 'page.html'), pageOf(readFileSync(summary, 'utf8'), theme))
  const height = Math.min(MAX_HEIGHT, Number(/<title>height (\d+)/.exec(chromium(folder, '--dump-dom'))[1]))
  chromium(
    folder,
    `--window-size=${WIDTH},${height}`,
    `--force-device-scale-factor=${SCALE}`,
    `--screenshot=${resolve(picture)}`,
  )
} catch (error) {
  console.error(
    error.syscall === 'spawnSync chromium' && error.code === 'ENOENT'
      ? 'chromium is not on the PATH.'
      : error.message,
  )
  process.exitCode = 1
} finally {
  rmSync(folder, { recursive: true, force: true })
}
