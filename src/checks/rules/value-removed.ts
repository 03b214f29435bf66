import { showPath } from '../../base/data.ts'
import { labelOf } from '../../base/release.ts'
import { listSome } from '../../base/words.ts'
import { findStep } from '../readers/steps.ts'
import { defineRule, type CheckedStack, type Fault } from '../rule.ts'
import { findChartPair } from '../upgrade/charts.ts'
import { findRemovedValues, type RemovedValue } from '../upgrade/removed-values.ts'

export const valueRemoved = defineRule({
  id: 'value-removed',
  severity: 'warning',
  needs: 'a comparison',
  docs: {
    finds: 'You set a key that the old chart read and the new one does not, so your setting is lost.',
    fix: 'Move it to the key that the finding suggests, and check in the diff that it is back.',
    more: ['In doubt a key counts as read. A chart that helmfile patches is not checked.'],
  },
  check,
  unchecked: (stack) =>
    stack.renders.flatMap((render) => {
      const pair = findChartPair(findStep(stack, render.release), render)
      const cause =
        "The deployed chart could not be read from helm's record, so it was not compared with the new one"
      return pair?.versions.length && !pair.old ? { cause, subject: labelOf(render.release) } : []
    }),
})

function* check(stack: CheckedStack): Generator<Fault> {
  for (const render of stack.renders)
    for (const removed of findRemovedValues(findStep(stack, render.release), render)) {
      const { name, version } = render.chart
      const [first, second] = removed.settings
      const path = first && !second ? first.path : removed.path
      const message = `Chart ${name} ${version} no longer reads the value ${showPath(path)}, so your setting is lost. ${advise(removed)}`
      yield { message, render, valuesPath: path }
    }
}

function advise({ path, settings }: RemovedValue): string {
  const moves = settings.flatMap(({ newPath, ...move }) => (newPath ? { ...move, newPath } : []))
  const lost = settings.flatMap(({ path, newPath }) => (newPath ? [] : showPath(path)))
  const lookUp = "Look in the chart's upgrade notes for what replaces"
  const [first] = moves
  if (!first) return `${lookUp} it. If nothing does, remove it.`
  if (settings.length === 1)
    return `Move it to ${showPath(first.newPath)}, which is most likely its new key${first.becomesList ? ' and takes a list' : ''}.`

  const below = (move: typeof first) => move.path.slice(path.length)
  const root = first.newPath.slice(0, -below(first).length)
  const isWhole = moves.every((move) => showPath(move.newPath) === showPath([...root, ...below(move)]))
  const steps =
    isWhole && moves.length > 3 && root.length > 0
      ? `its keys to ${showPath(root)}`
      : listSome(moves.map((move) => `${showPath(move.path)} to ${showPath(move.newPath)}`))
  return `Most likely you should move ${steps}.${lost.length > 0 ? ` ${lookUp} ${listSome(lost)}.` : ''}`
}
