// Gives the lockstep contracts the stack's pins.
import { jobWith } from '../adapters/helm/job.ts'
import { checkLockstep } from '../rules/lockstep/check.ts'
import type { Context } from '../model/context.ts'
import type { Finding } from '../model/finding.ts'
import { Renderer } from '../adapters/helm/renderer.ts'
import { allReleases, isRendered, type Stack } from './stack.ts'

export async function checkContracts(
  context: Context,
  stack: Stack,
): Promise<{ found: Finding[]; unchecked: string[] }> {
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
