// Asks helm how it reads a YAML document, by rendering `fromYaml | toJson` over it.
import { spawnSync } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { fromBase64, remember, toBase64 } from '../base/data.ts'
import { resolveAsHelm } from '../base/yaml/construct.ts'
import type { Machine } from '../tools/tools.ts'
import { writeProbeChart } from './chart.ts'

const TEMPLATE = 'json: {{ .Values.document | b64dec | fromYaml | toJson | b64enc }}'
const REFUSAL = /^\{"Error":"error (?:converting YAML to JSON|unmarshaling JSON)/
const HUGE_INTEGER = /(?<![\w.])(?:[1-9][\d_]{15,}|0x[\da-f_]{14,})(?![\w.])/gi

/** The reader gives JSON, or nothing for what helm refuses. It blocks, once for each text. */
export function helmYamlReader(machine: Machine): (document: string) => string | undefined {
  const answers = new Map<string, string>()
  let chart: string | undefined
  return (document) => {
    const json = remember(answers, document, () =>
      keepingIntegers(document, (text) =>
        render(machine, (chart ??= writeProbeChart(machine.scratch, TEMPLATE)), text),
      ),
    )
    return REFUSAL.test(json) ? undefined : json
  }
}

/** `fromYaml` rounds a huge integer, which the API server gets whole. So a smaller one stands in for each. */
function keepingIntegers(document: string, convert: (text: string) => string): string {
  const prefix = String(randomInt(1e9, 1e10))
  const integers = [...new Set(document.match(HUGE_INTEGER))].filter(
    (word) => typeof resolveAsHelm(word) === 'bigint',
  )
  const standIns = new Map(
    integers.map((integer, index) => [integer, prefix + String(index).padStart(5, '0')]),
  )
  return convert(document.replace(HUGE_INTEGER, (integer) => standIns.get(integer) ?? integer)).replace(
    new RegExp(`${prefix}(\\d{5})`, 'g'),
    (standIn, index: string) => integers[Number(index)] ?? standIn,
  )
}

/** The document may be secret, so it is written to no file and quoted in no error. */
function render({ tools, env }: Machine, chart: string, document: string): string {
  const { stdout, status, error } = spawnSync(tools.helm.path, ['template', 'reader', chart, '--values=-'], {
    env,
    input: JSON.stringify({ document: toBase64(document) }),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 60_000,
  })
  const answer = status === 0 ? /^json: (\S+)/m.exec(stdout)?.[1] : undefined
  if (answer) return fromBase64(answer)
  throw new Error(
    `helm did not say how it reads a YAML document (${error?.message ?? `exit code ${status}`})`,
  )
}
