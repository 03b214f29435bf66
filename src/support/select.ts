// The path language of the config file: `a.b`, `a[0]`, `a["x.y"]`, `a[*]`, `a[metadata.name=web]`.
// A path goes on into a string that holds YAML.
import { at, keysOf, parseAll, textOf, type Path } from './data.ts'

type Step = { key: string | number } | { every: true } | { where: string[]; equals: string }

export interface Match {
  value: unknown
  /** Where the match is; for one inside a string of YAML, where that string is. */
  path: Path
}

const STEP = /\.?([^.[\]]+)|\.?\[(?:(\d+)|(\*)|"((?:\\.|[^"\\])*)"|'([^']*)'|([^=\]]+)=([^\]]*))\]/y

/** Throws an error that says where the expression stops making sense. */
export function parseSelector(expression: string): Step[] {
  const steps: Step[] = []
  STEP.lastIndex = 0
  while (STEP.lastIndex < expression.length) {
    const from = STEP.lastIndex
    const match = STEP.exec(expression)
    if (!match) throw new Error(`cannot read the path "${expression}" from "${expression.slice(from)}" on`)
    const [, name, index, star, double, single, where, equals = ''] = match
    if (star ?? name === '*') steps.push({ every: true })
    else if (where) steps.push({ where: where.split('.'), equals: equals.replace(/^(["'])(.*)\1$/, '$2') })
    else steps.push({ key: name ?? double?.replace(/\\(["\\])/g, '$1') ?? single ?? Number(index) })
  }
  return steps
}

/** Everything that the expression selects in any of the documents. */
export function select(documents: unknown[], expression: string): Match[] {
  const steps = parseSelector(expression)
  return documents.flatMap((document) => follow(document, steps, [], false))
}

function follow(value: unknown, steps: Step[], path: Path, embedded: boolean): Match[] {
  const [step, ...rest] = steps
  if (value === undefined) return []
  if (!step) return [{ value, path }]
  if (typeof value === 'string') return embeddedIn(value).flatMap((inner) => follow(inner, steps, path, true))

  const into = (key: string | number) =>
    follow(at(value, key), rest, embedded ? path : [...path, key], embedded)
  const keys = keysOf(value)
  if ('key' in step) return Array.isArray(value) && step.key === 'length' ? [] : into(step.key)
  if ('every' in step) return keys.flatMap(into)

  const fits = (item: unknown) => textOf(at(item, ...step.where)) === step.equals
  if (Array.isArray(value)) return keys.filter((key) => fits(at(value, key))).flatMap(into)
  return fits(value) ? follow(value, rest, path, embedded) : []
}

function embeddedIn(text: string): unknown[] {
  try {
    return parseAll(text).filter((document) => typeof document === 'object')
  } catch {
    return []
  }
}
