// Rewrites the tables of docs/inputs.md from action.yml, in place or to the path given.
import { readFileSync, writeFileSync } from 'node:fs'
import { parse } from 'yaml'

const page = new URL('../docs/inputs.md', import.meta.url)
const { inputs, outputs } = parse(readFileSync(new URL('../action.yml', import.meta.url), 'utf8'))

const code = (text) => (text ? `\`${text}\`` : '')
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |\n`
const table = (head, rows) => [head, head.map(() => '---'), ...rows].map(row).join('')

const tables = {
  Input: table(
    ['Input', 'Default', 'Meaning'],
    Object.entries(inputs).map(([name, input]) => [code(name), code(input.default), input.description]),
  ),
  Output: table(
    ['Output', 'Value'],
    Object.entries(outputs).map(([name, output]) => [code(name), output.description]),
  ),
}
const text = readFileSync(page, 'utf8').replace(
  /^\| (Input|Output) \|.*\n(\|.*\n)*/gm,
  (_, name) => tables[name],
)
writeFileSync(process.argv[2] ?? page, text)
