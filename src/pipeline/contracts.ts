// Gives the lockstep contracts the stack's pins.
import { jobWith } from '../adapters/helm/job.ts'
import { checkLockstep } from '../rules/lockstep/check.ts'
import type { Context } from '../model/context.ts'
import type { Finding } from '../model/finding.ts'
import { Renderer } from './renderer.ts'
import type { Stack } from './subject.ts'

export function checkContracts(
  context: Context,
  stack: Stack,
): Promise<{ findings: Finding[]; unchecked: string[] }> {
  const named = (name: string) => stack.subjects.filter(({ release }) => release.name === name)
  const renderer = new Renderer(context)
  return checkLockstep(context, {
    names: stack.subjects.map(({ release }) => release.name),
    complete: !stack.incomplete && context.options.selectors.length === 0,
    versions: (name) => {
      const pins = named(name).map((subject) => ({
        version: subject.release.version || (subject.render?.chart.version ?? ''),
        place: subject.placeOfVersion(),
      }))
      return [...new Map(pins.filter(({ version }) => version).map((pin) => [pin.version, pin])).values()]
    },
    render: async (name, values) => {
      const job = named(name).find((subject) => subject.job)?.job
      const rendered = job && (await renderer.render(jobWith(context, job, values)))
      if (rendered && 'reason' in rendered) throw new Error(rendered.reason)
      return rendered?.render.objects
    },
  })
}
