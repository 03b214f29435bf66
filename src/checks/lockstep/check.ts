// Checks the contracts of the config file: places that must move with a pin.
import { relative } from 'node:path'
import { messageOf } from '../../base/failure.ts'
import type { Finding, Findings, Unchecked } from '../../base/finding.ts'
import { placeInFile } from '../../base/yaml/outline.ts'
import { jobWith } from '../../helm/job.ts'
import { Renderer, type RenderContext } from '../../helm/renderer.ts'
import type { Context } from '../../settings/context.ts'
import { RELATIONS, type Contract, type ContractSide } from '../../settings/lockstep.ts'
import { allReleases, isRendered, type Stack } from '../../stack/stack.ts'
import { buildSubtree } from './compare.ts'
import { COMPARISONS, type Mismatch } from './mismatches.ts'
import { narrow, type Excerpt } from './narrow.ts'
import { Skipped, SourceReader, Stale, type ContractContext, type PinLookup } from './sources.ts'

interface ContractResult {
  mismatches: Mismatch[]
  stale: string[]
  skipped: string[]
}

/** The pins and renders of a stack, as contracts ask for them. */
export function lookUpPins(context: RenderContext, stack: Stack): PinLookup {
  const releases = allReleases(stack)
  const named = (name: string) => releases.filter(({ release }) => release.name === name)
  const renderer = new Renderer(context)
  return {
    names: releases.map(({ release }) => release.name),
    complete: !stack.incomplete && context.options.selectors.length === 0,
    versions: (name) => {
      const pins = named(name).map((pinned) => ({
        version: pinned.release.version || (isRendered(pinned) ? pinned.job.chart.version : ''),
        place: pinned.placeOfVersion(),
      }))
      return [...new Map(pins.filter(({ version }) => version).map((pin) => [pin.version, pin])).values()]
    },
    render: async (name, values) => {
      const job = named(name).find((pinned) => 'job' in pinned)?.job
      const rendered = job && (await renderer.render(jobWith(context, job, values)))
      if (rendered && 'reason' in rendered) throw new Error(rendered.reason)
      return rendered?.render.objects
    },
  }
}

export async function checkLockstep(context: ContractContext, pins: PinLookup): Promise<Findings> {
  const { config, root, secrets } = context
  const found: Finding[] = []
  const unchecked: Unchecked[] = []
  const sources = new SourceReader(context, pins)

  for (const [index, contract] of config.lockstep.entries()) {
    const { mismatches, stale, skipped } = await checkContract(contract, sources, context)
    const file = config.file ?? ''
    const own = placeInFile(file, ['lockstep', index])
    const spot = `${relative(root, file)}:${own.line ?? 1}`
    const release = releaseOf(contract)
    const report = (rule: string, text: string, place = own) => {
      const message = secrets.redact(text)
      found.push({ rule, severity: 'error', message, ...place, ...(release && { release }) })
    }

    const advice = contract.reason ?? `The contract at ${spot} ties them together.`
    for (const { message, place } of mismatches) report('lockstep-mismatch', `${message} ${advice}`, place)
    for (const message of new Set(stale)) report('lockstep-stale', message)
    if (skipped.length > 0)
      unchecked.push({ cause: `The lockstep contract at ${spot}: ${[...new Set(skipped)].join('; ')}.` })
  }
  return { found, unchecked }
}

/** A side is read even when the other cannot be, so that an offline run finds a stale pattern too. */
async function checkContract(
  contract: Contract,
  sources: SourceReader,
  context: Pick<Context, 'root' | 'secrets' | 'signal'>,
): Promise<ContractResult> {
  const result: ContractResult = { mismatches: [], stale: [], skipped: [] }
  const record = (error: unknown): [] => {
    context.signal.throwIfAborted()
    if (error instanceof Skipped) result.skipped.push(error.message)
    else if (error instanceof Stale) result.stale.push(error.message)
    else result.stale.push(`Cannot check this contract: ${messageOf(error)}.`)
    return []
  }
  const attempt = <T>(work: () => T[]) => {
    try {
      return work()
    } catch (error) {
      return record(error)
    }
  }
  const read = async (side: ContractSide): Promise<Excerpt[][]> =>
    (await sources.of(side).catch(record)).map((list) =>
      list.flatMap((source) => attempt(() => narrow(source, side))),
    )

  const relation = RELATIONS.find((name) => contract[name]) ?? 'equals'
  const values = (await read(contract.value)).flat()
  const staleValues = result.stale.length
  const others = await read(contract[relation] ?? {})
  if (values.length === 0 || others.length === 0 || result.stale.length > staleValues) return result

  const { ignore = [] } = contract
  const used = new Set<string>()
  const toOperand = (excerpt: Excerpt) => ({ ...excerpt, part: buildSubtree(excerpt.value, ignore, used) })
  result.mismatches = attempt(() => {
    const lists = others.map((list) => list.map(toOperand))
    return values.map(toOperand).flatMap((value) => COMPARISONS[relation](context, value, lists) ?? [])
  })
  for (const pattern of ignore.filter((path) => !used.has(path)))
    result.stale.push(`The path ${pattern} under ignore matches nothing on either side. Remove it.`)
  return result
}

/** The pin that a contract is about, so that an exception can name it. */
function releaseOf(contract: Contract): string | undefined {
  return [...RELATIONS.map((name) => contract[name]), contract.value]
    .map((side) => side?.pin ?? side?.render ?? side?.of)
    .find(Boolean)
}
