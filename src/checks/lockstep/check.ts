// Checks the contracts of the config file: places that must move with a pin.
import { relative } from 'node:path'
import { messageOf, type Place } from '../../base/failure.ts'
import { readText } from '../../base/files.ts'
import type { Finding, Unchecked } from '../../base/finding.ts'
import { Outline } from '../../base/yaml/outline.ts'
import type { Context } from '../../settings/context.ts'
import { RELATIONS, type Contract, type Side } from '../../settings/lockstep.ts'
import { Comparison, type Mismatch } from './mismatches.ts'
import { narrow, type Excerpt } from './narrow.ts'
import { Skipped, SourceReader, Stale, type PinLookup } from './sources.ts'

interface ContractResult {
  mismatches: Mismatch[]
  stale: string[]
  skipped: string[]
}

/** `unchecked` has a sentence for each contract that this run could not check. */
export async function checkLockstep(
  context: Context,
  pins: PinLookup,
): Promise<{ findings: Finding[]; unchecked: Unchecked[] }> {
  const { config, root, secrets } = context
  const findings: Finding[] = []
  const unchecked: Unchecked[] = []
  const sources = new SourceReader(context, pins)
  let outline: Outline | undefined

  for (const [index, contract] of config.lockstep.entries()) {
    const { mismatches, stale, skipped } = await checkContract(contract, sources, context)
    const file = config.file ?? ''
    const { line } = (outline ??= new Outline(readText(file) ?? '')).find(['lockstep', index])
    const spot = `${relative(root, file)}:${line}`
    const release = releaseOf(contract)
    const report = (rule: string, message: string, place: Place = { file, line }) =>
      findings.push({
        rule,
        severity: 'error',
        message: secrets.redact(message),
        ...place,
        ...(release && { release }),
      })

    const advice = contract.reason ?? `The contract at ${spot} ties them together.`
    for (const { message, place } of mismatches) report('lockstep-mismatch', `${message} ${advice}`, place)
    for (const message of new Set(stale)) report('lockstep-stale', message)
    if (skipped.length > 0)
      unchecked.push({ cause: `The lockstep contract at ${spot}: ${[...new Set(skipped)].join('; ')}.` })
  }
  return { findings, unchecked }
}

/** A side is read even when the other cannot be, so that an offline run finds a stale pattern too. */
async function checkContract(
  contract: Contract,
  sources: SourceReader,
  context: Context,
): Promise<ContractResult> {
  const result: ContractResult = { mismatches: [], stale: [], skipped: [] }
  const note = (error: unknown): [] => {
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
      return note(error)
    }
  }
  const read = async (side: Side): Promise<Excerpt[][]> =>
    (await sources.of(side).catch(note)).map((list) =>
      list.flatMap((one) => attempt(() => narrow(one, side))),
    )

  const relation = RELATIONS.find((name) => contract[name]) ?? 'equals'
  const values = (await read(contract.value)).flat()
  const staleValues = result.stale.length
  const others = await read(contract[relation] ?? {})
  if (values.length === 0 || others.length === 0 || result.stale.length > staleValues) return result

  const { ignore = [] } = contract
  const comparison = new Comparison(context, ignore)
  result.mismatches = attempt(() => comparison.mismatches(values, relation, others))
  for (const pattern of ignore.filter((one) => !comparison.used.has(one)))
    result.stale.push(`The path ${pattern} under ignore matches nothing on either side. Remove it.`)
  return result
}

/** The pin that a contract is about, so that an exception can name it. */
function releaseOf(contract: Contract): string | undefined {
  return [...RELATIONS.map((name) => contract[name]), contract.value]
    .map((side) => side?.pin ?? side?.render ?? side?.of)
    .find(Boolean)
}
