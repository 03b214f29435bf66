// Gives the lockstep contracts the stack's pins.
import type { Finding, Unchecked } from '../../base/finding.ts'
import { jobWith } from '../../helm/job.ts'
import { Renderer } from '../../helm/renderer.ts'
import type { Context } from '../../settings/context.ts'
import { allReleases, isRendered, type Stack } from '../../stack/stack.ts'
import { checkLockstep } from './check.ts'

export async function checkContracts(
  context: Context,
  stack: Stack,
): Promise<{ found: Finding[]; unchecked: Unchecked[] }> {
  const releases = allReleases(stack)
  const named = (name: string) => releases.filter(({ release }) => release.name === name)
  const renderer = new Renderer(context)
  const { findings, unchecked } = await checkLockstep(context, {
    names: releases.map(({ release }) => release.name),
    complete: !stack.incomplete && context.options.selectors.length === 0,
    versions: (name) => {
      const pins = named(name).map((one) => ({
        version: one.release.version || (isRendered(one) ? one.job.chart.version : ''),
        place: one.placeOfVersion(),
      }))
      return [...new Map(pins.filter(({ version }) => version).map((pin) => [pin.version, pin])).values()]
    },
    render: async (name, values) => {
      const job = named(name).find((one) => 'job' in one)?.job
      const rendered = job && (await renderer.render(jobWith(context, job, values)))
      if (rendered && 'reason' in rendered) throw new Error(rendered.reason)
      return rendered?.render.objects
    },
  })
  return { found: findings, unchecked }
}
